import { isDeepStrictEqual } from 'node:util';
import { type JsonObject, quote, type ScenePatchOp } from '@scratchwork/contracts';
import {
  applyScenePatch,
  boundsOf,
  endTextIds,
  FreePlaces,
  freeId,
  Obstacles,
  PatchApplyError,
  type SceneElement,
  type StoredElement,
  wordsOf,
} from '@scratchwork/scene';
import { type Pairs, pairElements, type Redraw } from './mermaid-pairs.ts';
import { isArranged, isSameBox, isSequence, type Places, placesFor } from './mermaid-places.ts';
import { LOOK, originalOf } from './mermaid-record.ts';

const ROUTE = ['x', 'y', 'width', 'height', 'points', 'elbowed', 'fixedSegments'];
const BOOKKEEPING = new Set(['version', 'versionNonce', 'updated', 'boundElements', 'index']);

const stored = (element: object): StoredElement => element as StoredElement;
const pick = (element: object, fields: readonly string[]): JsonObject =>
  Object.fromEntries(Object.entries(element).filter(([field]) => fields.includes(field)));
const update = (id: string, changes: object): ScenePatchOp => ({
  op: 'update_element',
  id,
  changes: { ...changes },
});
const add = (element: object): ScenePatchOp => ({ op: 'add_element', element: stored(element) });

/**
 * The visible state of an element, to the nearest pixel, for comparing. A label's box is left out, since it follows
 * from its words and its shape.
 */
function essenceOf(element: SceneElement): unknown {
  const isDerived = (field: string): boolean =>
    BOOKKEEPING.has(field) || (element.type === 'text' && ['text', 'width', 'height'].includes(field));
  const middle = element.containerId && {
    x: element.x + element.width / 2,
    y: element.y + element.height / 2,
  };
  const fields = Object.entries({ ...element, ...middle }).filter(([field]) => !isDerived(field));
  const rounded = (key: string, value: unknown): unknown =>
    typeof value === 'number' && ['x', 'y', 'width', 'height'].includes(key)
      ? Math.round(value)
      : (value ?? undefined);
  return JSON.parse(JSON.stringify(Object.fromEntries(fields), rounded));
}

/** Applies people's edits of the current drawing to the freshly laid out one, as a patch. */
class Merge {
  readonly warnings: string[] = [];
  readonly #redraw: Redraw;
  readonly #pairs: Pairs;
  /** The id that each current element has in the result, if it is there. */
  readonly #ids = new Map<string, string>();
  /** The elements that people drew by hand, which are in no Mermaid source. */
  readonly #additions: SceneElement[];
  /** Colours are chosen to go together, so a node keeps a person's look as a whole or not at all. */
  readonly #restyledNodes: Set<string>;
  readonly #ops: ScenePatchOp[] = [];

  constructor(redraw: Redraw) {
    const { fresh, current, originals } = redraw;
    this.#redraw = redraw;
    this.#pairs = pairElements(redraw);
    for (const [id, counterpart] of this.#pairs) this.#ids.set(counterpart.id, id);
    const restyled = [...this.#pairs.values()].filter(
      (one) => originalOf(one).look !== originals.get(one.id)?.look,
    );
    this.#restyledNodes = new Set(
      restyled.map((one) => current.figureOf(current.byId.get(one.containerId ?? '') ?? one).id),
    );
    this.#additions = current.elements.filter((one) => !this.#ids.has(one.id) && this.#isByHand(one));
    const taken = new Set<string | undefined>([...fresh.byId.keys(), ...current.byId.keys()]);
    if (redraw.isTurned && isArranged(redraw))
      this.warnings.push(
        'The direction has changed, so the diagram is laid out afresh. Colours and additions are kept, but not places.',
      );
    for (const addition of this.#additions) {
      const { id, containerId } = addition;
      if (originals.has(id) && !this.#ids.has(containerId ?? ''))
        this.warnings.push(
          `The source drops ${quote(containerId ?? id)}, where someone had written ${quote(wordsOf(addition))}. Those words stay, as the text ${quote(id)}.`,
        );
      this.#ids.set(id, fresh.byId.has(id) ? freeId(id, taken) : id);
      if (fresh.byId.has(id) && !containerId)
        this.warnings.push(
          `The source also has a ${quote(id)}, so the one that was there is now ${quote(this.#ids.get(id) ?? id)}.`,
        );
    }
    for (const element of fresh.elements) {
      const { id } = element;
      const isWhole = element.type !== 'text' && fresh.figureOf(element) === element;
      if (isWhole && originals.has(id) && !current.byId.has(id) && !this.#pairs.has(id))
        this.warnings.push(`${quote(id)} had been deleted, and is drawn again because the source has it.`);
    }
  }

  /** Words that a person typed over a label stay, even when the source drops what they stood on. */
  #isByHand(element: SceneElement): boolean {
    const original = this.#redraw.originals.get(element.id);
    return !original || original.words !== originalOf(element).words;
  }

  run(): SceneElement[] {
    const { fresh, current } = this.#redraw;
    const keptArrows = fresh.elements.flatMap(
      ({ id, type }) => (type === 'arrow' && this.#pairs.get(id)) || [],
    );
    const labels = current.elements.filter(({ containerId }) => this.#ids.has(containerId ?? ''));
    const places = placesFor(this.#redraw, this.#pairs, [...this.#additions, ...keptArrows, ...labels]);
    const restyled = fresh.elements.map((element) => this.#restyled(element));
    for (const [id, box] of places) {
      const element = fresh.byId.get(id);
      const size = element?.type === 'text' || element?.points ? {} : pick(box, ['width', 'height']);
      this.#ops.push(update(id, { x: box.x, y: box.y, ...size, angle: this.#pairs.get(id)?.angle ?? 0 }));
    }
    if (places.size > 0 && !isSequence(fresh)) for (const arrow of restyled) this.#keepRoute(arrow, places);
    const drawn = this.#patched(restyled, [
      ...this.#ops,
      ...this.#additions.map((one) => add(this.#retied(one))),
    ]);
    const spaced = this.#patched(drawn, [...this.#makingRoom(drawn), ...this.#steppingAside(drawn)]);
    const routed = this.#patched(spaced, this.#followingArrows(spaced));
    return this.#inOrder(routed);
  }

  #patched(elements: SceneElement[], ops: ScenePatchOp[]): SceneElement[] {
    if (ops.length === 0) return elements;
    const result = applyScenePatch({ elements: elements.map(stored), appState: {}, files: {} }, { ops });
    if (!result.ok) throw new PatchApplyError(result.errors);
    return result.scene.elements as unknown as SceneElement[];
  }

  #restyled(element: SceneElement): SceneElement {
    const now = this.#pairs.get(element.id);
    if (!now) return element;
    const { current, originals } = this.#redraw;
    const [original, is, next] = [originals.get(now.id), originalOf(now), originalOf(element)];
    const shape = current.byId.get(now.containerId ?? '') ?? now;
    const isRestyled = this.#restyledNodes.has(current.figureOf(shape).id);
    const ownGroups = (now.groupIds ?? []).filter(
      (group) => !originals.has(group) && !current.byId.has(group),
    );
    const kept = {
      ...pick(now, ['seed', 'locked', 'version', ...(isRestyled ? LOOK : [])]),
      groupIds: [...(element.groupIds ?? []), ...ownGroups],
      frameId: this.#ids.get(now.frameId ?? '') ?? element.frameId,
    };
    if (element.type === 'text') {
      const isReworded = is.words !== original?.words && is.words !== next.words;
      const isKept = isReworded && next.words === original?.words;
      if (isReworded && !isKept)
        this.warnings.push(
          `The source rewords ${quote(element.containerId ?? element.id)}, where someone had written ${quote(wordsOf(now))}.`,
        );
      if (isKept)
        this.warnings.push(
          `${quote(element.containerId ?? element.id)} keeps ${quote(wordsOf(now))}, which someone wrote over the source's ${quote(wordsOf(element))}. To change it, send an op or other words.`,
        );
      if (isKept || now.fontSize !== element.fontSize || now.fontFamily !== element.fontFamily)
        this.#ops.push(update(element.id, { text: wordsOf(isKept ? now : element) }));
    }
    return { ...now, ...element, ...kept, index: undefined };
  }

  /** An arrow whose ends and label are as they were keeps its course. The patch routes every other one. */
  #keepRoute(arrow: SceneElement, places: Places): void {
    const { fresh, current } = this.#redraw;
    const ends = fresh.endsOf(arrow);
    if (ends.length < 2) return;
    const now = this.#pairs.get(arrow.id);
    const staysAs = (others: SceneElement[]): boolean =>
      ends.every(
        (end, at) => others[at]?.type === end.type && isSameBox(others[at], places.get(end.id) ?? end),
      );
    const hasRoom = now && (!now.elbowed || wordsOf(current.textOf(now)) === wordsOf(fresh.textOf(arrow)));
    if (now && hasRoom && staysAs(current.endsOf(now))) {
      const { startBinding, endBinding } = this.#retied(now);
      this.#ops.push(update(arrow.id, { ...pick(now, ROUTE), startBinding, endBinding }));
      for (const [at, id] of endTextIds(arrow.id).entries()) {
        const text = current.byId.get(endTextIds(now.id)[at] ?? '');
        if (text && fresh.byId.has(id)) this.#ops.push(update(id, { x: text.x, y: text.y }));
      }
    } else if (ends[0] !== ends[1] && staysAs(ends) && this.#pairs.has(ends[0]?.id ?? '')) {
      // Its ends are where Mermaid put them, but what lies between them may not be.
      this.#ops.push(update(arrow.id, { points: null }));
    }
  }

  /**
   * Copies a current element, with its references mapped to the ids of the result. A reference whose target is gone is
   * cleared.
   */
  #retied(element: SceneElement): SceneElement {
    const tie = (id: string | null | undefined): string | null => this.#ids.get(id ?? '') ?? null;
    const retied = { ...element, id: tie(element.id) ?? element.id, index: undefined };
    if (element.containerId) retied.containerId = tie(element.containerId);
    if (element.frameId) retied.frameId = tie(element.frameId);
    for (const side of ['startBinding', 'endBinding'] as const) {
      const [binding, elementId] = [element[side], tie(element[side]?.elementId)];
      if (binding) retied[side] = elementId ? { ...binding, elementId } : null;
    }
    return retied;
  }

  /** New rows make a sequence diagram longer, so what people put under it moves down. */
  #makingRoom(drawn: SceneElement[]): ScenePatchOp[] {
    const { fresh, current, originals } = this.#redraw;
    if (!isSequence(fresh) || !isSequence(current) || originals.size === 0) return [];
    const was = boundsOf(current.elements.filter(({ id }) => originals.has(id)));
    const now = boundsOf(drawn.filter(({ id }) => fresh.byId.has(id)));
    const growth = now.y + now.height - (was.y + was.height);
    const isUnder = (one: SceneElement): boolean =>
      one.y >= was.y + was.height && one.x < now.x + now.width && one.x + one.width > now.x;
    return this.#additions
      .filter((one) => growth >= 1 && isUnder(one) && !one.containerId && current.endsOf(one).length === 0)
      .map(({ id, y }) => update(this.#ids.get(id) ?? id, { y: y + growth }));
  }

  /** After a change of direction, what people added moves out of the new layout's way. */
  #steppingAside(drawn: SceneElement[]): ScenePatchOp[] {
    const { fresh, isTurned } = this.#redraw;
    if (!isTurned) return [];
    const layout = new Obstacles(fresh.elements);
    const added = drawn.filter(
      ({ id, containerId, points }) => !fresh.byId.has(id) && !containerId && !points,
    );
    const before = new Obstacles(this.#redraw.current.elements);
    // A box that was drawn around or behind the diagram is meant to lie on it.
    const inTheWay = added.filter((one) => layout.touching(one, 0).length > 0 && !before.isZone(one));
    for (const one of added) if (!inTheWay.includes(one)) layout.add(one);
    const room = new FreePlaces(layout);
    return inTheWay.map((one) => {
      const { x, y } = room.nearest(one);
      layout.add({ ...one, x, y });
      return update(one.id, { x, y });
    });
  }

  /** Routes again each arrow that a person drew to a node which has since moved or grown. */
  #followingArrows(drawn: SceneElement[]): ScenePatchOp[] {
    const { current } = this.#redraw;
    const byId = new Map(drawn.map((element) => [element.id, element]));
    const hasMoved = (end: SceneElement): boolean =>
      !isSameBox(end, byId.get(this.#ids.get(end.id) ?? '') ?? end);
    return this.#additions.flatMap((addition) => {
      const id = this.#ids.get(addition.id) ?? addition.id;
      const host = current.byId.get(addition.containerId ?? '');
      if (host && hasMoved(host)) return [update(id, { text: wordsOf(addition) })];
      if (!current.endsOf(addition).some(hasMoved)) return [];
      const [width, height] = addition.points?.at(-1) ?? [];
      return [update(id, { points: null, width, height })];
    });
  }

  /** What people put behind the diagram stays behind it, and whatever is unchanged stays the very same element. */
  #inOrder(elements: SceneElement[]): SceneElement[] {
    const { current, originals } = this.#redraw;
    const firstDrawn = current.elements.findIndex(({ id }) => originals.has(id));
    const under = firstDrawn < 0 ? current.elements : current.elements.slice(0, firstDrawn);
    const isUnder = new Set(
      under.filter((one) => this.#additions.includes(one)).map(({ id }) => this.#ids.get(id)),
    );
    const ordered = elements
      .toSorted((a, b) => Number(isUnder.has(b.id)) - Number(isUnder.has(a.id)))
      .map((element) => ({ ...element, index: current.byId.get(element.id)?.index }));
    const result = this.#patched([], [{ op: 'replace_elements', elements: ordered }]);
    const boundTo = ({ boundElements }: SceneElement): string[] =>
      (boundElements ?? []).map(({ id }) => id).sort();
    return result.map((element) => {
      const now = current.byId.get(element.id);
      if (!now) return element;
      const isSame = isDeepStrictEqual(essenceOf(now), essenceOf(element));
      const ties = { index: element.index, boundElements: element.boundElements };
      if (isSame && now.index === element.index && isDeepStrictEqual(boundTo(now), boundTo(element)))
        return now;
      return { ...(isSame ? now : element), ...ties, version: now.version + 1 };
    });
  }
}

/** The fresh drawing, with the places, looks, words and additions that people gave to the current one. */
export function mergeRedraw(redraw: Redraw): { elements: SceneElement[]; warnings: string[] } {
  const merge = new Merge(redraw);
  return { elements: merge.run(), warnings: merge.warnings };
}
