import { indexById, isMainPart, labelsByContainer, type SceneElement, wordsOf } from '@scratchwork/scene';
import { type Original, originalOf } from './mermaid-record.ts';

/** The elements of one drawing, indexed. */
export class Drawing {
  readonly elements: readonly SceneElement[];
  readonly byId: Map<string, SceneElement>;
  readonly labels: Map<string, SceneElement>;

  constructor(elements: readonly SceneElement[]) {
    this.elements = elements;
    this.byId = indexById(elements);
    this.labels = labelsByContainer(elements);
  }

  /** The element that holds this one's words: its label, or else itself. */
  textOf(element: SceneElement): SceneElement {
    return this.labels.get(element.id) ?? element;
  }

  /** The main part of the figure that an element belongs to, or else the element. */
  figureOf(element: SceneElement): SceneElement {
    const groups = (element.groupIds ?? []).flatMap((group) => this.byId.get(group) ?? []);
    return groups.find(isMainPart) ?? element;
  }

  /** What an arrow is bound to, at neither, one or both of its ends. */
  endsOf({ startBinding, endBinding }: SceneElement): SceneElement[] {
    return [startBinding, endBinding].flatMap((binding) => this.byId.get(binding?.elementId ?? '') ?? []);
  }
}

/** The three drawings that a redraw merges. */
export interface Redraw {
  /** What the new source draws by itself. */
  fresh: Drawing;
  current: Drawing;
  /** What the last source drew, by id. Empty if the drawing never came from Mermaid. */
  originals: Map<string, Original>;
  /** The source has changed the direction, so the places of its nodes are of no use. */
  isTurned: boolean;
}

/** Each fresh element's counterpart in the current drawing, by the fresh one's id. */
export type Pairs = Map<string, SceneElement>;

type Key = (element: SceneElement, drawing: Drawing) => unknown;

const isBox = ({ type }: SceneElement): boolean => ['rectangle', 'ellipse', 'diamond'].includes(type);

/**
 * Matches the fresh drawing's elements to the current one's. Ids alone are not enough: messages and notes are numbered
 * by position, so adding one renumbers the rest, and a hand-drawn shape may happen to have a node's id.
 */
export function pairElements({ fresh, current, originals }: Redraw): Pairs {
  const pairs: Pairs = new Map();
  const freshIds = new Map<string, string>();
  const pair = (id: string, counterpart: SceneElement): void => {
    pairs.set(id, counterpart);
    freshIds.set(counterpart.id, id);
  };
  const pairBy = (isCandidate: (element: SceneElement) => boolean, key: Key): void => {
    const open = current.elements.filter((one) => !one.containerId && !freshIds.has(one.id));
    const waiting = Map.groupBy(open.filter(isCandidate), (one) => JSON.stringify(key(one, current)));
    for (const element of fresh.elements) {
      if (element.containerId || pairs.has(element.id)) continue;
      const counterpart = waiting.get(JSON.stringify(key(element, fresh)))?.shift();
      if (counterpart) pair(element.id, counterpart);
    }
  };
  const words: Key = (element, drawing) => {
    const text = drawing.textOf(element);
    return ((drawing === current && originals.get(text.id)) || originalOf(text)).words;
  };
  const kind: Key = (element) => (isBox(element) ? 'box' : element.type);
  const ends: Key = (arrow, drawing) =>
    drawing.endsOf(arrow).map((end) => {
      const { id } = drawing.figureOf(end);
      return drawing === fresh ? id : freshIds.get(id);
    });

  const isNode = ({ type }: SceneElement): boolean => type !== 'arrow';
  const wasDrawn = (one: SceneElement): boolean => isNode(one) && originals.has(one.id);
  const isWorded = (one: SceneElement): boolean => wasDrawn(one) && current.labels.has(one.id);
  const isEdge = (one: SceneElement): boolean => !isNode(one) && current.endsOf(one).length === 2;
  const isBlank = (one: SceneElement): boolean =>
    isBox(one) && !current.labels.has(one.id) && originals.size > 0;
  pairBy(isNode, (one, drawing) => [one.id, kind(one, drawing), words(one, drawing)]);
  pairBy(isWorded, (one, drawing) => [one.id.replace(/\d+/g, ''), kind(one, drawing), words(one, drawing)]);
  // A shape that was added by hand becomes the node with its id only if no words of its own are lost by that.
  pairBy(isBox, (one, drawing) => [one.id, kind(one, drawing), wordsOf(drawing.textOf(one)).toLowerCase()]);
  pairBy(
    (one) => wasDrawn(one) || isBlank(one),
    (one, drawing) => [one.id, kind(one, drawing)],
  );
  pairBy(isEdge, (one, drawing) => [one.type, ends(one, drawing), words(one, drawing)]);
  pairBy(
    (one) => isEdge(one) && (originals.has(one.id) || !wordsOf(current.textOf(one))),
    (one, drawing) => [one.type, ends(one, drawing)],
  );
  for (const [host, label] of fresh.labels) {
    const counterpart = current.labels.get(pairs.get(host)?.id ?? '');
    if (counterpart) pair(label.id, counterpart);
  }
  return pairs;
}
