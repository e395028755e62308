import type { Box, Point, SceneElement } from '../elements.ts';
import { boundsOf, centreOf } from '../geometry.ts';

/** The space between a lifeline and the end of a message. */
const GAP = 3;
/** A note stands this close to the lifeline that it is about, or closer. */
const NOTE_REACH = 24;

/** One column of a sequence diagram. */
export interface Participant {
  /** The box on top, as it was and as it is. */
  old: SceneElement;
  now: SceneElement;
  lifeline: SceneElement;
}

const middleOf = (box: Box): number => centreOf(box)[0];
const sidewaysShift = ({ old, now }: Pick<Participant, 'old' | 'now'>): number =>
  middleOf(now) - middleOf(old);
const bottomOf = ({ y, height }: Box): number => y + height;

/** A message keeps its row, since the order of the rows is what the diagram says. */
export function messagePath(path: Point[], was: SceneElement[], now: SceneElement[]): Point[] {
  const [oldStart, start, end] = [was[0], now[0], now[1]] as [SceneElement, SceneElement, SceneElement];
  const moved = path.map(([x, y]): Point => [x + sidewaysShift({ old: oldStart, now: start }), y]);
  if (start.groupIds?.some((group) => end.groupIds?.includes(group))) return moved;
  const side = Math.sign(middleOf(end) - middleOf(start)) || 1;
  const y = path[0]?.[1] ?? 0;
  const [from, to] = [
    middleOf(start) + side * (start.width / 2 + GAP),
    middleOf(end) - side * (end.width / 2 + GAP),
  ];
  // A middle point holds the label in the gap beside the sender.
  const reach = path.length === 3 ? Math.abs((path[1]?.[0] ?? 0) - (path[0]?.[0] ?? 0)) : Infinity;
  const via = reach < Math.abs(to - from) / 2 ? [from + side * reach] : [];
  return [from, ...via, to].map((x) => [x, y]);
}

/** The participants that stand side by side with this one. */
function diagramOf(participant: Participant, all: Participant[]): Participant[] {
  return all.filter(
    ({ lifeline }) =>
      Math.abs(bottomOf(lifeline) - bottomOf(participant.lifeline)) < 1 ||
      (lifeline.y < bottomOf(participant.lifeline) && participant.lifeline.y < bottomOf(lifeline)),
  );
}

/** Rows move up or down only when every participant does, and by the same distance. */
export function dropOf(participant: Participant, all: Participant[]): number {
  const dropOfHead = ({ old, now }: Participant): number => bottomOf(now) - bottomOf(old);
  const drop = dropOfHead(participant);
  return diagramOf(participant, all).every((other) => Math.abs(dropOfHead(other) - drop) < 1) ? drop : 0;
}

/** Where a lifeline, an activation bar or the box at the bottom goes when the box on top has changed. */
export function partPlace(part: SceneElement, participant: Participant, drop: number): Partial<Box> {
  const { old, now, lifeline } = participant;
  const [x, y] = [part.x + sidewaysShift(participant), part.y + drop];
  if (part.id === lifeline.id)
    return { x, y: bottomOf(now), height: Math.max(bottomOf(part) + drop - bottomOf(now), GAP) };
  const isTwin = part.width === old.width && part.height === old.height;
  return isTwin ? { x: now.x, y, width: now.width, height: now.height } : { x, y };
}

/** A note goes with its lifeline, and a frame keeps spanning its own. Undefined for anything else. */
export function annotationPlace(element: SceneElement, all: Participant[]): Partial<Box> | undefined {
  const box = boundsOf([element]);
  const spanned = all.filter(({ old, lifeline }) => {
    const isLevel = bottomOf(box) > old.y && box.y < bottomOf(lifeline);
    return isLevel && Math.abs(middleOf(old) - middleOf(box)) <= box.width / 2 + NOTE_REACH;
  });
  const [first] = spanned;
  if (!first) return undefined;
  const shiftOfEdge = (pick: (...xs: number[]) => number): number =>
    pick(...spanned.map(({ now }) => middleOf(now))) - pick(...spanned.map(({ old }) => middleOf(old)));
  const [left, right] = [shiftOfEdge(Math.min), shiftOfEdge(Math.max)];
  const width = element.type === 'text' ? element.width : element.width + right - left;
  return { x: element.x + left, y: element.y + dropOf(first, all), width };
}
