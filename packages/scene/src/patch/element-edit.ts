import { type JsonObject, nearest } from '@scratchwork/contracts';
import { type Named, recordBindings, splitLabels } from '../convert.ts';
import { ENDS, isComplete, isFrame, type SceneElement, targetOf, unbind } from '../elements.ts';
import { type Edit, isUprightBar } from '../layout/edit.ts';
import { orphanedParts } from '../layout/parts.ts';
import { typicalWidth } from '../typical-width.ts';
import { draftFrom, merged } from './changes.ts';
import { normalizeSceneElements } from './normalise.ts';
import { restack, withOrderKeys } from './order.ts';
import { byId, draftOf, editedFields, type StoredElement, storedOf } from './scene.ts';
import { settle } from './settle.ts';

const TIES = [
  'containerId',
  'startBinding',
  'endBinding',
  'start',
  'end',
  'label',
  'text',
  'boundElements',
  'type',
];

const MAX_GUESSES = 5;
const MAX_CANDIDATES = 500;

const versionOf = (element: Named | undefined): number =>
  Number.isSafeInteger(element?.version) ? Math.min(Math.max(element?.version ?? 0, 0), 2 ** 52) : 0;

/** A scene's elements while one patch's ops run. Elements that nothing touches stay the same objects. */
export class ElementEdit {
  readonly #before: Map<string, Named>;
  readonly #elements: Map<string, Named>;
  readonly #touched = new Set<string>();
  readonly #placed = new Set<string>();
  readonly #rekeyed = new Set<string>();
  /** Ids that were deleted, which arrows and frames' members may still name. */
  readonly #gone = new Set<string>();
  /** Each label that this patch made, by the element that it goes just above. */
  readonly #newLabels = new Map<string, string>();
  /** Texts that are or were bound, by container. Built when first needed. */
  #bound: Map<string, Set<string>> | undefined;
  #taken: Set<string | undefined> | undefined;
  #isRestructured = false;
  #guessesLeft = MAX_GUESSES;

  constructor(elements: readonly StoredElement[]) {
    const indexed = byId(elements as readonly Named[]);
    this.#before =
      indexed.size === elements.length ? indexed : byId(normalizeSceneElements(elements).map(draftOf));
    this.#elements = new Map(this.#before);
  }

  get size(): number {
    return this.#elements.size;
  }

  /** The id that a mistaken one most likely meant. The search is slow, so a patch gets only a few. */
  nearestId(id: string): string | undefined {
    if (this.#guessesLeft-- <= 0) return undefined;
    const candidates = this.#elements.values().filter(({ containerId }) => !containerId);
    return nearest(
      id,
      Array.from(candidates.take(MAX_CANDIDATES), (element) => element.id),
    );
  }

  typeOf(id: string): string | undefined {
    return this.#elements.get(id)?.type;
  }

  add(element: StoredElement): void {
    const draft = draftFrom(element);
    const old = this.#elements.get(draft.id);
    if (draft.isDeleted) {
      this.remove(draft.id);
      return;
    }
    const keepsLabel = !draft.label && draft.boundElements?.some(({ type }) => type === 'text');
    for (const label of old && !keepsLabel ? this.#labelsOf(draft.id) : []) this.remove(label.id);
    this.#isRestructured = true;
    const statesPlace = draft.x != null && draft.type !== 'arrow' && !draft.containerId;
    if (isComplete(draft) || statesPlace) this.#placed.add(draft.id);
    else this.#placed.delete(draft.id);
    if (!old && draft.index) this.#rekeyed.add(draft.id);
    this.#put(old ? { ...draft, index: old.index } : draft);
  }

  update(id: string, changes: JsonObject): void {
    const old = this.#elements.get(id);
    if (!old || changes.isDeleted) {
      this.remove(id);
      return;
    }
    const { label, ...next } = merged(old, changes);
    if (TIES.some((field) => field in changes)) this.#isRestructured = true;
    if (['x', 'y', 'points'].some((field) => field in changes)) this.#placed.add(id);
    if (next.index !== old.index) this.#rekeyed.add(id);
    if (label === undefined) this.#put(next);
    else this.#relabel(next, label);
  }

  #relabel(host: Named, label: Named['label'] | null): void {
    const wording = typeof label === 'string' ? { text: label } : label;
    const [text] = this.#labelsOf(host.id);
    if (isFrame(host)) this.#put({ ...host, name: wording?.text ?? null });
    else this.#put(text || !wording ? host : { ...host, label: wording });
    if (text && wording?.text.trim()) this.update(text.id, { ...wording, type: 'text' });
    else if (text) this.remove(text.id);
  }

  remove(id: string): void {
    if (!this.#elements.delete(id)) return;
    this.#isRestructured = true;
    this.#gone.add(id);
    this.#taken?.delete(id);
    this.#newLabels.delete(id);
    // A label's own labels are not followed, since a chain of them could be as long as the scene.
    for (const label of this.#labelsOf(id)) {
      this.#elements.delete(label.id);
      this.#gone.add(label.id);
      this.#taken?.delete(label.id);
    }
  }

  replace(elements: readonly unknown[]): void {
    const given = normalizeSceneElements(elements).filter(({ isDeleted }) => !isDeleted);
    for (const held of [this.#elements, this.#placed, this.#gone, this.#newLabels]) held.clear();
    this.#bound = undefined;
    this.#taken = new Set(given.map(({ id }) => id));
    for (const element of given) this.add(element);
    // The list's own order stands, whatever its keys say.
    this.#rekeyed.clear();
    this.#isRestructured = true;
  }

  /** Arrows that this patch ties to an id which is not in the scene. */
  looseEnds(): [arrow: string, target: string][] {
    return [...this.#touched].flatMap((id) => {
      const element = this.#elements.get(id);
      const targets = element ? ENDS.flatMap((end) => targetOf(element, end) ?? []) : [];
      const missing = targets.filter((target) => !this.#elements.has(target) && !this.#gone.has(target));
      return missing.map((target): [string, string] => [id, target]);
    });
  }

  /** New arrows between the participants of a sequence diagram that come with no row to stand in. */
  rowlessMessages(): string[] {
    const arrows = [...this.#touched].flatMap((id) => {
      const element = this.#elements.get(id);
      return element?.type === 'arrow' && !element.points && !this.#before.has(id) ? element : [];
    });
    if (arrows.length === 0) return [];
    const columns = new Set(
      [...this.#before.values()].flatMap(
        (one) => (isComplete(one) && isUprightBar(one) && one.groupIds) || [],
      ),
    );
    const isInColumn = (id = ''): boolean =>
      this.#before.get(id)?.groupIds?.some((group) => columns.has(group) && this.#before.has(group)) ?? false;
    return arrows
      .filter((arrow) => ENDS.every((end) => isInColumn(targetOf(arrow, end))))
      .map(({ id }) => id);
  }

  finish(): StoredElement[] {
    const edit: Edit = {
      before: this.#before,
      elements: this.#elements,
      touched: this.#touched,
      placed: this.#placed,
      measure: typicalWidth,
    };
    if (this.#gone.size > 0) for (const id of orphanedParts(edit)) this.remove(id);
    for (const [, target] of this.looseEnds()) this.#gone.add(target);
    if (this.#gone.size > 0) this.#release();
    settle(edit);
    let list = [...this.#elements.values()];
    if (this.#isRestructured || this.#rekeyed.size > 0) {
      list = withOrderKeys(this.#withLabelsRaised(restack(list, this.#rekeyed)));
      list = recordBindings(list as SceneElement[]);
    }
    return list.map((element) => storedOf(this.#versioned(element)));
  }

  #put(draft: Named): void {
    if (draft.label) this.#taken ??= new Set(this.#elements.keys());
    this.#taken?.add(draft.id);
    const [host = draft, label] = draft.label ? splitLabels([draft], this.#taken) : [];
    const { label: _split, ...bare } = host;
    for (const element of label ? [bare, label] : [bare]) {
      this.#elements.set(element.id, element);
      this.#touched.add(element.id);
      this.#gone.delete(element.id);
      this.#noteBound(element);
    }
    if (!label) return;
    this.#newLabels.set(draft.id, label.id);
    this.#placed.delete(label.id);
  }

  #noteBound({ id, containerId }: Named): void {
    if (containerId)
      this.#bound?.set(containerId, (this.#bound.get(containerId) ?? new Set<string>()).add(id));
  }

  *#labelsOf(id: string): Generator<Named> {
    if (!this.#bound) {
      this.#bound = new Map();
      for (const element of this.#elements.values()) this.#noteBound(element);
    }
    const candidates = this.#bound.get(id) ?? new Set();
    for (const candidate of candidates) {
      const text = this.#elements.get(candidate);
      if (text?.type === 'text' && text.containerId === id && candidate !== id) yield text;
      else candidates.delete(candidate);
    }
  }

  #release(): void {
    const isGone = (id: string | null | undefined): boolean => !!id && this.#gone.has(id);
    for (const element of this.#elements.values()) {
      const inFrame = isGone(element.frameId) ? { ...element, frameId: null } : element;
      const freed =
        element.startBinding || element.endBinding || element.start || element.end
          ? unbind(inFrame, isGone)
          : inFrame;
      if (freed === element) continue;
      const defined = Object.entries(freed).filter(([, value]) => value !== undefined);
      this.#elements.set(element.id, Object.fromEntries(defined) as Named);
    }
  }

  #withLabelsRaised(list: Named[]): Named[] {
    if (this.#newLabels.size === 0) return list;
    const live = [...this.#newLabels].filter(
      ([host, id]) => this.#elements.has(host) && this.#elements.get(id)?.containerId === host,
    );
    const [labels, raised] = [new Map(live), new Set(live.map(([, id]) => id))];
    return list.flatMap((element) => {
      const label = this.#elements.get(labels.get(element.id) ?? '');
      return raised.has(element.id) ? [] : label ? [element, label] : [element];
    });
  }

  #versioned(element: Named): Named {
    const old = this.#before.get(element.id);
    if (element === old) return element;
    const isIdle = old && !this.#touched.has(old.id) && old.boundElements === element.boundElements;
    if (isIdle && editedFields(storedOf(old), storedOf(element)).length === 0) return old;
    return { ...element, version: Math.max(versionOf(old) + 1, versionOf(element)) };
  }
}
