import type { Named } from '../convert.ts';
import {
  type Box,
  isComplete,
  isFrame,
  isShape,
  labelsByContainer,
  type Point,
  type SceneElement,
  wordsOf,
} from '../elements.ts';
import { distance, holds, outlineOf, pathOf } from '../geometry.ts';
import {
  change,
  differs,
  type Edit,
  isMainPart,
  isUnseenBox,
  isUprightBar,
  measured,
  shiftOf,
} from './edit.ts';
import { annotationPlace, dropOf, type Participant, partPlace } from './sequence.ts';

export const COLOURS = ['strokeColor', 'backgroundColor'] as const;
const BOX = ['x', 'y', 'width', 'height'];

/** An element that an edit has moved or resized. */
interface Move {
  old: SceneElement;
  now: SceneElement;
}

/** The parts that go when their figure's main part has been deleted. */
export function orphanedParts({ before, elements, touched }: Edit): string[] {
  const isGone = (group: string): boolean => {
    const main = before.get(group);
    return !!main && isMainPart(main) && !elements.has(group);
  };
  return [...elements.values()]
    .filter(({ id, groupIds, containerId }) => !containerId && !touched.has(id) && groupIds?.some(isGone))
    .map(({ id }) => id);
}

/** A figure may show its name twice, as a participant does. An editor's own wording arrives complete, and is left. */
export function renameTwins(edit: Edit): void {
  const { before, elements, touched } = edit;
  const reworded = [...touched]
    .flatMap((id) => elements.get(id) ?? [])
    .filter((label) => label.containerId && label.groupIds?.length && !isComplete(label));
  if (reworded.length === 0) return;
  const oldLabels = labelsByContainer(before.values());
  const nameOf = (label: Named | undefined): string | undefined => {
    const figure = label?.groupIds?.find((group) => before.get(group)?.groupIds?.includes(group));
    return label && figure && JSON.stringify([figure, wordsOf(label)]);
  };
  const renamed = new Map(reworded.map((label) => [nameOf(oldLabels.get(label.containerId ?? '')), label]));
  renamed.delete(undefined);
  for (const { id } of oldLabels.values()) {
    const twin = touched.has(id) ? undefined : elements.get(id);
    const label = renamed.get(nameOf(twin));
    if (!twin || !label || wordsOf(label) === wordsOf(twin)) continue;
    const text = wordsOf(label);
    change(edit, twin, { text, originalText: text, width: undefined, height: undefined });
  }
}

function isClosed(points: Point[]): boolean {
  const [first, last] = [points[0], points.at(-1)];
  return !!first && !!last && distance(first, last) < 1;
}

/** A new colour for a figure's main part goes to each outline that had the old one, or that stands in for it. */
export function recolourParts(edit: Edit): void {
  const { before, elements, touched, measure } = edit;
  const recoloured = [...touched].flatMap((id) => {
    const [old, now] = [before.get(id), elements.get(id)];
    return old && now && isMainPart(old) && differs(old, now, COLOURS) ? [{ old, now }] : [];
  });
  if (recoloured.length === 0) return;
  const outlines = [...elements.values()].filter(({ type }) => type !== 'text');
  const members = outlines.flatMap((part) => (part.groupIds ?? []).map((group) => ({ group, part })));
  const byGroup = Map.groupBy(members, ({ group }) => group);
  for (const { old, now } of recoloured) {
    const parts = (byGroup.get(old.id) ?? []).map(({ part }) => part).filter(({ id }) => id !== old.id);
    // The editor recolours all of a group's parts itself.
    if (parts.length === 0 || parts.some(({ id }) => touched.has(id))) continue;
    const isUnseen = isUnseenBox(old);
    const wanted = isUnseen ? now : measured(now, measure);
    for (const part of parts) {
      const takes = (field: (typeof COLOURS)[number]): boolean =>
        !!wanted[field] &&
        wanted[field] !== old[field] &&
        (isUnseen
          ? !!part.points && (field === 'strokeColor' || isClosed(part.points))
          : part[field] === old[field]);
      const fields = COLOURS.filter(takes);
      if (fields.length > 0)
        change(edit, part, Object.fromEntries(fields.map((field) => [field, wanted[field]])));
    }
    if (isUnseen) change(edit, now, { strokeColor: 'transparent', backgroundColor: 'transparent' });
  }
}

/** Text and level rules keep their distance from the top left corner. Other parts are stretched with the figure. */
function partOfResized(part: SceneElement, { old, now }: Move): Partial<Box> {
  const isText = part.type === 'text';
  const across = isText ? 1 : now.width / (old.width || 1);
  const down = isText || part.height === 0 ? 1 : now.height / (old.height || 1);
  return {
    x: now.x + (part.x - old.x) * across,
    y: now.y + (part.y - old.y) * down,
    ...(!isText && { width: part.width * across, height: part.height * down }),
  };
}

/** Works out where the elements go that belong to something that has moved. */
class Followers {
  readonly #edit: Edit;
  readonly #moves: Map<string, Move>;
  readonly #participants = new Map<string, Participant>();
  readonly #columns: Participant[];
  readonly #movesColumns: boolean;
  /** Titled boxes that have moved whole, each with its position in the stacking order. */
  readonly #zones: (Move & { layer: number })[] = [];

  constructor(edit: Edit, moves: Map<string, Move>) {
    [this.#edit, this.#moves] = [edit, moves];
    const labels = labelsByContainer(edit.elements.values());
    for (const [layer, element] of [...edit.before.values()].entries()) {
      if (!isComplete(element)) continue;
      this.#noteLifeline(element);
      const [move, title] = [moves.get(element.id), labels.get(element.id)];
      // The editor drags a box without what lies on it, and then places the title itself.
      const isTitled = title && !edit.placed.has(title.id) && isShape(element) && !isMainPart(element);
      if (move && isTitled && shiftOf(move.old, move.now)) this.#zones.push({ ...move, layer });
    }
    this.#columns = [...this.#participants.values()];
    this.#movesColumns = this.#columns.some(
      ({ old, lifeline }) => moves.has(old.id) && !edit.placed.has(lifeline.id),
    );
  }

  #noteLifeline(lifeline: SceneElement): void {
    if (!isUprightBar(lifeline) || lifeline.width > 4) return;
    for (const group of lifeline.groupIds ?? []) {
      const old = this.#edit.before.get(group);
      if (old && isComplete(old) && isMainPart(old) && Math.abs(old.y + old.height - lifeline.y) < 2)
        this.#participants.set(group, { old, now: this.#moves.get(group)?.now ?? old, lifeline });
    }
  }

  placeOf(element: SceneElement, layer: number): Partial<Box> | undefined {
    for (const group of element.groupIds ?? []) {
      const [move, participant] = [this.#moves.get(group), this.#participants.get(group)];
      const main = this.#edit.before.get(group);
      if (!main || main === element || !isMainPart(main)) continue;
      if (!move && this.#edit.placed.has(group)) return undefined;
      if (!move) continue;
      if (!participant) return partOfResized(element, move);
      const drop = dropOf(participant, this.#columns);
      if (!element.points || element.width < move.old.width / 2) return partPlace(element, participant, drop);
      // The outline of a cylinder, at the head or at the foot.
      const y = participant.lifeline.y + participant.lifeline.height;
      const foot = { old: { ...move.old, y }, now: { ...move.now, y: y + drop } };
      return partOfResized(element, element.y < y ? move : foot);
    }
    const holder = this.#frameOf(element) ?? this.#zoneOf(element, layer);
    if (holder)
      return { x: element.x + holder.now.x - holder.old.x, y: element.y + holder.now.y - holder.old.y };
    return this.#movesColumns && !element.groupIds?.length
      ? annotationPlace(element, this.#columns)
      : undefined;
  }

  #frameOf({ frameId }: SceneElement): Move | undefined {
    const move = this.#moves.get(frameId ?? '');
    return move && isFrame(move.old) && shiftOf(move.old, move.now) ? move : undefined;
  }

  #zoneOf(element: SceneElement, layer: number): Move | undefined {
    return this.#zones.findLast(
      ({ old, layer: below }) =>
        below < layer &&
        (old.angle || (element.x >= old.x - 2 && element.x <= old.x + old.width + 2)) &&
        holds(outlineOf(old, 2), element.points ? pathOf(element) : outlineOf(element)),
    );
  }
}

function stretchedPoints({ points, width, height }: SceneElement, box: Partial<Box>): { points?: Point[] } {
  const [across, down] = [(box.width ?? width) / (width || 1), (box.height ?? height) / (height || 1)];
  return points ? { points: points.map(([x, y]) => [x * across, y * down]) } : {};
}

/** Takes a figure's parts along with its main part, and what lies in a frame or a titled box along with that. */
export function moveFollowers(edit: Edit): void {
  const { before, elements, touched, placed, measure } = edit;
  const moves = new Map<string, Move>();
  for (const id of touched) {
    const [old, now] = [before.get(id), elements.get(id)];
    if (old && now && isComplete(old) && !old.points && !old.containerId && differs(old, now, BOX))
      moves.set(id, { old, now: measured(now, measure) });
  }
  if (moves.size === 0) return;
  const followers = new Followers(edit, moves);
  for (const [layer, old] of [...before.values()].entries()) {
    const element = elements.get(old.id);
    if (!element || !isComplete(old) || placed.has(old.id)) continue;
    // Labels and bound arrows follow what they are bound to.
    if (old.containerId || old.startBinding || old.endBinding || (moves.has(old.id) && isMainPart(old)))
      continue;
    const box = followers.placeOf(old, layer);
    if (!box || !differs(old, { ...old, ...box }, BOX)) continue;
    // A size that the edit itself has given to the element stands.
    const size = differs(old, element, ['width', 'height']) ? { x: box.x, y: box.y } : box;
    change(edit, element, { ...size, ...(size === box && stretchedPoints(old, box)) });
  }
}
