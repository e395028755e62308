import { type Box, boxAround, type Draft, freeId, grow, type Point } from '@scratchwork/scene';
import { FILLS, MUTED } from './figures.ts';
import type { Column, Model } from './sequence-columns.ts';
import { blockOf, plain, SMALL_FONT } from './words.ts';

const LINE_WIDTH = 2;
const BAR_WIDTH = 12;
const NESTING_SHIFT = 5;
const BOX_PADDING = 12;

/**
 * One participant's head, line and activation bars, grouped so that they move together. The line is a thin
 * rectangle, since an arrow cannot be bound to a line.
 */
export class Lifeline {
  readonly column: Column;
  readonly #taken: Set<string | undefined>;
  readonly #lineId: string;
  readonly #bars: Draft[] = [];
  readonly #open: (Draft & Box & { id: string })[] = [];
  /** Where the head stands, and where the line stops if the participant is destroyed. */
  top: number;
  end: number | undefined;

  constructor(column: Column, top: number, taken: Set<string | undefined>) {
    this.column = column;
    this.top = top;
    this.#taken = taken;
    this.#lineId = freeId(`${column.participant.id}_lifeline`, taken);
  }

  /** What a message binds to now, and where it ends when it lies to the left (-1) or the right (1). */
  port(side: number): { id: string; x: number } {
    const { id, x, width } = this.#open.at(-1) ?? {
      id: this.#lineId,
      x: this.column.x - 1,
      width: LINE_WIDTH,
    };
    return { id, x: x + width / 2 + side * (width / 2 + 3) };
  }

  activate(y: number): void {
    const x = this.column.x - BAR_WIDTH / 2 + this.#open.length * NESTING_SHIFT;
    const id = freeId(`${this.column.participant.id}_active`, this.#taken);
    const bar = { type: 'rectangle' as const, id, x, y, width: BAR_WIDTH, height: 0 };
    this.#open.push(bar);
    this.#bars.push(bar);
  }

  deactivate(y: number): void {
    const bar = this.#open.pop();
    if (bar) bar.height = Math.max(y - bar.y, 16);
  }

  draw(bottom: number): Draft[] {
    const { participant, head, x } = this.column;
    const [from, to] = [this.top + head.height, this.end ?? bottom];
    while (this.#open.length > 0) this.deactivate(to - 8);
    const quiet = { roughness: 0, strokeWidth: 1 };
    const line = { x: x - 1, y: from, width: LINE_WIDTH, height: to - from, strokeColor: 'transparent' };
    const cross: Point[] = [
      [-8, -8],
      [8, 8],
      [0, 0],
      [8, -8],
      [-8, 8],
    ];
    const footId = freeId(`${participant.id}_foot`, this.#taken);
    const headAt = (y: number): Box => ({ x: x - head.width / 2, y, width: head.width, height: head.height });
    const parts: Draft[] = [
      { type: 'rectangle', id: this.#lineId, ...line, ...quiet, backgroundColor: '#adb5bd' },
      ...head.draw(participant.id, headAt(this.top)),
      ...this.#bars.map((bar) => ({ ...bar, ...quiet, backgroundColor: FILLS.grey })),
      ...(this.end === undefined
        ? head.draw(footId, headAt(bottom))
        : [{ type: 'line', id: footId, x, y: to, points: cross, roughness: 0 } as const]),
    ];
    return parts.map((part) => ({ ...part, groupIds: [participant.id] }));
  }
}

/** The tinted band behind the heads of a `box`. It stops there, since notes and frames would cross its edges. */
export function drawBox(
  { label, color }: Model['boxes'][number],
  members: Column[],
  headHeight: number,
  id: string,
): Draft[] {
  const edges = members.flatMap(({ x, head }): Point[] => [
    [x - head.width / 2, 0],
    [x + head.width / 2, 0],
  ]);
  const { x, width } = grow(boxAround(edges), BOX_PADDING);
  const text = plain(label);
  const rise = BOX_PADDING + (text ? blockOf(text, SMALL_FONT, width - BOX_PADDING).height : 0);
  const look = {
    strokeColor: MUTED,
    strokeWidth: 1,
    backgroundColor: color ?? FILLS.grey,
    opacity: color ? 20 : 60,
  };
  const title = { text, fontSize: SMALL_FONT, verticalAlign: 'top', strokeColor: FILLS.ink };
  return [
    {
      type: 'rectangle',
      id,
      x,
      y: -rise,
      width,
      height: rise + headHeight + BOX_PADDING,
      ...look,
      label: title,
    },
  ];
}
