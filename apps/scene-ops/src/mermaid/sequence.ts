import { alongPath, type Draft, freeId, type Point } from '@scratchwork/scene';
import { FILLS, MUTED, note } from './figures.ts';
import {
  LOOP_REACH,
  labelMessages,
  type Message,
  type Model,
  placeColumns,
  STUB,
  type Statement,
} from './sequence-columns.ts';
import { drawBox, Lifeline } from './sequence-lifelines.ts';
import { blockOf, plain, SMALL_FONT } from './words.ts';

const ROW_GAP = 22;
const FRAME_PADDING = 16;
/** By Mermaid's name for the arrow. An `open` one has no head. */
const TIPS: [RegExp, string][] = [
  [/cross/, 'bar'],
  [/point|stick/, 'arrow'],
  [/^(?!.*open)/, 'triangle'],
];

function lookOf({ arrow }: Message): Partial<Draft> {
  const tip = TIPS.find(([kinds]) => kinds.test(arrow))?.[1] ?? null;
  const isReversed = arrow.includes('reverse');
  return {
    startArrowhead: isReversed || arrow.startsWith('bidirectional') ? tip : null,
    endArrowhead: isReversed ? null : tip,
    strokeStyle: arrow.includes('dotted') ? 'dashed' : 'solid',
  };
}

/** Draws the statements from the top down. */
class SequenceDrawer {
  readonly #labels: ReturnType<typeof labelMessages>;
  readonly #lifelines: Map<string, Lifeline>;
  readonly #taken: Set<string | undefined>;
  /** Drawn behind the lifelines, outermost first. */
  readonly #frames: Draft[] = [];
  readonly #rows: Draft[] = [];
  /** The x of each edge of what has been drawn, so that a frame can span its rows. */
  readonly #edges: number[] = [];
  readonly #headHeight: number;
  #y: number;
  /** Where the latest message arrived, which is where `activate` and `deactivate` act. */
  #arrival: number;

  constructor(model: Model) {
    this.#labels = labelMessages(model);
    const columns = [...placeColumns(model, this.#labels)];
    this.#taken = new Set(columns.map(([id]) => id));
    this.#headHeight = Math.max(0, ...columns.map(([, { head }]) => head.height));
    this.#lifelines = new Map(
      columns.map(([id, column]) => [
        id,
        new Lifeline(column, this.#headHeight - column.head.height, this.#taken),
      ]),
    );
    this.#y = this.#headHeight + ROW_GAP + 6;
    this.#arrival = this.#y;
  }

  draw(model: Model): Draft[] {
    this.#play(model.statements);
    const bottom = this.#y + 4;
    const boxes = model.boxes.flatMap((box) => {
      const members = box.participants.map((id) => this.#lifeline(id).column);
      return members.length > 0 ? drawBox(box, members, this.#headHeight, this.#id('box')) : [];
    });
    const lifelines = [...this.#lifelines.values()].flatMap((line) => line.draw(bottom));
    return [...boxes, ...this.#frames, ...lifelines, ...this.#rows];
  }

  #id(kind: string): string {
    return freeId(`${kind}${this.#rows.length + this.#frames.length + 1}`, this.#taken);
  }

  #lifeline(id: string): Lifeline {
    const lifeline = this.#lifelines.get(id);
    if (!lifeline) throw new Error('Mermaid named a participant that it did not list.');
    return lifeline;
  }

  #play(statements: readonly Statement[]): void {
    for (const statement of statements) {
      if (statement.kind === 'message') this.#message(statement);
      else if (statement.kind === 'note') this.#note(statement);
      else if (statement.kind === 'rect')
        this.#frame([{ statements: statement.statements }], statement.color);
      else if (statement.kind === 'fragment') {
        const titled = statement.sections.map(({ label, statements: inner }, at) => ({
          title: [at === 0 && statement.fragment, plain(label) && `[${plain(label)}]`]
            .filter(Boolean)
            .join(' '),
          statements: inner,
        }));
        this.#frame(titled);
      } else if (statement.kind === 'activation') {
        const lifeline = this.#lifeline(statement.participant);
        if (statement.active) lifeline.activate(this.#arrival - 6);
        else lifeline.deactivate(this.#arrival + 6);
      }
    }
  }

  #message(message: Message): void {
    const [from, to] = [this.#lifeline(message.from), this.#lifeline(message.to)];
    const { words = '', width = 0, height = 0 } = this.#labels.get(message) ?? {};
    const { head, participant } = to.column;
    const isBirth = participant.createdBy === message.ast && from !== to;
    const side = Math.sign(to.column.x - from.column.x) || 1;
    const rowHeight = from === to ? height + 24 : Math.max(height, isBirth ? head.height : 0);
    const middle = this.#y + rowHeight / 2;
    const [y1, y2] = from === to ? [this.#y, this.#y + rowHeight] : [middle, middle];
    const start = from.port(side);
    if (message.activation === 'activate') to.activate(y2 - 6);
    if (isBirth) to.top = middle - head.height / 2;
    const end = isBirth
      ? { id: participant.id, x: to.column.x - side * (head.width / 2 + 4) }
      : to.port(from === to ? 1 : -side);
    // The label sits on the middle point, which is kept in the gap beside the sender.
    const isFar = Math.abs(to.column.index - from.column.index) > 1;
    const turn = start.x + (from === to ? Math.max(LOOP_REACH, width / 2 + 14) : side * (STUB + width / 2));
    const via: Point[] =
      from === to
        ? [
            [turn, y1],
            [turn, y2],
          ]
        : isFar
          ? [[turn, middle]]
          : [];
    this.#rows.push({
      type: 'arrow',
      id: this.#id('message'),
      ...alongPath([[start.x, y1], ...via, [end.x, y2]]),
      start: { id: start.id },
      end: { id: end.id },
      roughness: 0.5,
      ...lookOf(message),
      label: { text: words, fontSize: SMALL_FONT, width },
    });
    if (message.activation === 'deactivate') from.deactivate(y1 + 6);
    for (const line of [from, to])
      if (line.column.participant.destroyedBy === message.ast) line.end = y2 + 22;
    this.#edges.push(from.column.x - 10, from.column.x + 10, to.column.x - 10, to.column.x + 10);
    if (from === to) this.#edges.push(turn + width / 2);
    if (isBirth) this.#edges.push(to.column.x + (side * head.width) / 2);
    this.#arrival = y2;
    this.#y += rowHeight + ROW_GAP;
  }

  #note({ participants, placement, text }: Extract<Statement, { kind: 'note' }>): void {
    const xs = participants.map((id) => this.#lifeline(id).column.x);
    const [left, right] = [Math.min(...xs), Math.max(...xs)];
    const figure = note(plain(text));
    const width = Math.max(figure.width, right - left + 48);
    const x = { left: left - width - 18, right: right + 18, over: (left + right - width) / 2 }[placement];
    this.#rows.push(...figure.draw(this.#id('note'), { x, y: this.#y, width, height: figure.height }));
    this.#edges.push(x, x + width);
    this.#y += figure.height + ROW_GAP;
    this.#arrival = this.#y - ROW_GAP / 2;
  }

  /** Titles wait until the frame's width is known, so each has one line. */
  #frame(sections: { title?: string; statements: readonly Statement[] }[], tint?: string): void {
    const [top, firstEdge, slot] = [this.#y, this.#edges.length, this.#frames.length];
    const heads = sections.map(({ title = '', statements }) => {
      const [y, block] = [this.#y, blockOf(title, SMALL_FONT)];
      this.#y += (title ? block.height + 8 : 0) + FRAME_PADDING;
      this.#play(statements);
      return { ...block, y };
    });
    const edges = this.#edges.length > firstEdge ? this.#edges.slice(firstEdge) : [0];
    const x = Math.min(...edges) - FRAME_PADDING;
    const width = Math.max(Math.max(...edges) + FRAME_PADDING - x, ...heads.map((head) => head.width + 32));
    const look = tint
      ? { backgroundColor: tint, opacity: 30, strokeColor: 'transparent' }
      : { strokeColor: MUTED };
    const id = this.#id('frame');
    const stroke = { strokeWidth: 1, roughness: 0.5, x, width };
    this.#frames.splice(slot, 0, {
      type: 'rectangle',
      id,
      y: top,
      height: this.#y - top,
      ...stroke,
      ...look,
    });
    heads.forEach(({ text, y, width: textWidth, height }, at) => {
      if (at > 0)
        this.#frames.push({
          type: 'line',
          id: this.#id('rule'),
          y,
          ...stroke,
          ...look,
          strokeStyle: 'dashed',
        });
      // A filled tab, so that no lifeline runs through the title.
      const tab = {
        x: x + 4,
        y: y + 4,
        width: textWidth + 20,
        height: height + 10,
        strokeColor: 'transparent',
      };
      const label = { text, fontSize: SMALL_FONT };
      if (text)
        this.#rows.push({
          type: 'rectangle',
          id: this.#id('title'),
          ...tab,
          backgroundColor: FILLS.grey,
          roughness: 0,
          label,
        });
    });
    this.#edges.push(x, x + width);
    this.#y += ROW_GAP;
  }
}

export function drawSequence(model: Model): Draft[] {
  return new SequenceDrawer(model).draw(model);
}
