import { type Anchor, bindingTo, fractionOf, pointOn, routeBetween, segmentInto } from './arrows.ts';
import { labelColour } from './colours.ts';
import { withDefaults } from './defaults.ts';
import {
  type Draft,
  ENDS,
  type End,
  type Entry,
  ERASED,
  isComplete,
  isErased,
  isFrame,
  isLinear,
  isPseudo,
  isShape,
  labelsByContainer,
  type Point,
  type PseudoElement,
  REPLACED,
  type SceneElement,
  targetOf,
  wordsOf,
} from './elements.ts';
import { freeId, labelIdFor } from './extract.ts';
import { alongPath, boundsOf, grow, pathOf } from './geometry.ts';
import { fontOf, growAround, placeLabel, wrapLabel } from './labels.ts';
import { estimateWidth, layOutText, type MeasureText } from './text.ts';

export type Named = Draft & { id: string };

/** Gives each draft an id, and turns its `label` into a bound text that follows it. */
export function splitLabels(drafts: Draft[], taken = new Set(drafts.map(({ id }) => id))): Named[] {
  return drafts.flatMap((given, index): Named[] => {
    const draft = given.id ? (given as Named) : { ...given, id: freeId(`${given.type}_${index}`, taken) };
    const label = typeof draft.label === 'string' ? { text: draft.label } : draft.label;
    if (!label?.text.trim()) return [draft];
    if (draft.type === 'text') return [{ ...label, ...draft, text: draft.text ?? label.text }];
    if (isFrame(draft)) return [{ name: label.text, ...draft }];
    const host = withDefaults(draft, draft.id);
    const text: Named = {
      ...label,
      type: 'text',
      id: labelIdFor(draft.id, taken),
      containerId: draft.id,
      strokeColor: label.strokeColor ?? labelColour(host),
      groupIds: host.groupIds,
      frameId: host.frameId,
      ...(isErased(draft) && { opacity: 1 }),
      ...(isErased(draft) && { [ERASED]: true }),
    };
    return [draft, text];
  });
}

/** Expands the drafts of one scene, in the order that each step depends on the last. */
export class Expansion {
  readonly #drafts: Map<string, Named>;
  readonly #elements = new Map<string, SceneElement>();
  readonly #labels: Map<string, Named>;
  /** Where each shape stood before it was grown or replaced. */
  readonly #moved = new Map<string, SceneElement>();
  readonly #measure: MeasureText;

  constructor(drafts: Named[], measure: MeasureText) {
    this.#drafts = new Map(drafts.map((draft) => [draft.id, draft]));
    this.#labels = labelsByContainer(drafts);
    this.#measure = measure;
    for (const draft of drafts) this.#elements.set(draft.id, isComplete(draft) ? draft : this.#fill(draft));
    for (const draft of drafts) if (!isLinear(draft)) this.#fitLabel(draft);
    for (const draft of drafts) if (draft.type === 'arrow' || draft.start || draft.end) this.#route(draft);
    for (const draft of drafts) if (isLinear(draft)) this.#fitLabel(draft);
    for (const draft of drafts) if (isFrame(draft) && draft.children) this.#gather(draft, draft.children);
  }

  get elements(): SceneElement[] {
    return [...this.#elements.values()].map((element) => {
      const draft = this.#drafts.get(element.id);
      return draft && isErased(draft) ? { ...element, [ERASED]: true } : element;
    });
  }

  #fill(draft: Named): SceneElement {
    const element = withDefaults(draft, draft.id);
    if (draft.type !== 'text') return element;
    const originalText = wordsOf(draft);
    const maxWidth = draft.autoResize === false ? draft.width : undefined;
    const block = layOutText(originalText, fontOf(element), this.#measure, maxWidth);
    return { ...element, originalText, ...block, width: maxWidth ?? block.width };
  }

  #fitLabel(draft: Named): void {
    const labelDraft = this.#labels.get(draft.id);
    const container = this.#elements.get(draft.id);
    const label = labelDraft && this.#elements.get(labelDraft.id);
    if (!container || !label) return;
    if (container === draft && label === labelDraft && !draft[REPLACED]) return;
    // A text that has a place of its own gives its width as a measurement, which is no limit.
    const limit = labelDraft.x === undefined ? labelDraft.width : undefined;
    const wrapped = wrapLabel(label, container, this.#measure, limit || undefined);
    const grown = isShape(container) ? growAround(container, wrapped) : container;
    if (grown.height !== container.height || grown.width !== container.width) {
      this.#moved.set(draft.id, container);
      this.#elements.set(draft.id, grown);
    }
    const placed = placeLabel(wrapped, grown);
    // The editor cannot bind text to other types, so there it lies loose on top.
    const isBindable = isShape(container) || container.type === 'arrow';
    this.#elements.set(label.id, isBindable ? placed : { ...placed, containerId: null });
  }

  #anchorOf(arrow: Draft, end: End): Anchor | undefined {
    const shape = this.#elements.get(targetOf(arrow, end) ?? '');
    return shape && !shape.points ? { shape, fixedPoint: arrow[`${end}Binding`]?.fixedPoint } : undefined;
  }

  /** Where the shape stood when the arrow's points were written, if it has changed since. */
  #formerPlace(shape: SceneElement, arrow: Draft): SceneElement | undefined {
    const replaced = isComplete(arrow) ? this.#drafts.get(shape.id)?.[REPLACED] : undefined;
    return replaced ? withDefaults(replaced, shape.id) : this.#moved.get(shape.id);
  }

  #pathFor(draft: Named, arrow: SceneElement): Point[] | undefined {
    const path = pathOf(arrow);
    const [start, end] = ENDS.map((one) => this.#anchorOf(draft, one));
    const ends: [Point, Point] = [segmentInto(path, 'start')[1], segmentInto(path, 'end')[1]];
    if (!draft.points || draft.points.length < 2) return routeBetween(start, end, ends);
    const former = [start, end].map((anchor) => anchor && this.#formerPlace(anchor.shape, draft));
    if (!former.some(Boolean)) return isComplete(draft) ? undefined : path;
    if (isComplete(draft) && path.length === 2) {
      return routeBetween(start && { shape: start.shape }, end && { shape: end.shape }, ends);
    }
    if (start && former[0]) path[0] = pointOn(start.shape, fractionOf(former[0], ends[0]));
    if (end && former[1]) path[path.length - 1] = pointOn(end.shape, fractionOf(former[1], ends[1]));
    return path;
  }

  #route(draft: Named): void {
    const arrow = this.#elements.get(draft.id);
    const path = arrow && isLinear(arrow) && this.#pathFor(draft, arrow);
    if (!arrow || !path) return;
    const routed = { ...arrow, ...alongPath(path), angle: 0 };
    for (const end of arrow.type === 'arrow' ? ENDS : []) {
      const [anchor, elementId] = [this.#anchorOf(draft, end), targetOf(draft, end)];
      const kept = anchor && (isComplete(draft) ? { shape: anchor.shape } : anchor);
      // A binding to an id that does not exist is kept, so that it can be reported.
      const missing = elementId && !this.#elements.has(elementId) ? { elementId, focus: 0, gap: 1 } : null;
      routed[`${end}Binding`] = kept ? bindingTo(kept, segmentInto(path, end)) : missing;
    }
    this.#elements.set(draft.id, routed);
  }

  #gather(draft: Named, children: string[]): void {
    const ids = children.flatMap((id) => [id, this.#labels.get(id)?.id ?? id]);
    const members = ids.flatMap((id) => this.#elements.get(id) ?? []);
    for (const member of members) this.#elements.set(member.id, { ...member, frameId: draft.id });
    const frame = this.#elements.get(draft.id);
    if (frame && !draft.width) this.#elements.set(draft.id, { ...frame, ...grow(boundsOf(members), 20) });
  }
}

/** Makes each element list exactly the labels and arrows that are bound to it. */
export function recordBindings(elements: SceneElement[]): SceneElement[] {
  const bound = new Map<string, Map<string, string>>();
  for (const element of elements) {
    const targets =
      element.type === 'arrow' ? ENDS.map((end) => targetOf(element, end)) : [element.containerId];
    for (const target of targets) {
      if (target) bound.set(target, (bound.get(target) ?? new Map()).set(element.id, element.type));
    }
  }
  return elements.map((element) => {
    const actual = bound.get(element.id) ?? new Map<string, string>();
    const listed = new Set(element.boundElements?.map(({ id }) => id));
    if (listed.size === actual.size && [...listed].every((id) => actual.has(id))) return element;
    return { ...element, boundElements: [...actual].map(([id, type]) => ({ id, type })) };
  });
}

/** Shorthand to complete elements. Ids are kept, and pseudo-elements move to the end. */
export function convertRawElements(drafts: readonly Draft[], measure?: MeasureText): SceneElement[];
export function convertRawElements(
  entries: readonly Entry[],
  measure?: MeasureText,
): (SceneElement | PseudoElement)[];
export function convertRawElements(
  entries: readonly Entry[],
  measure: MeasureText = estimateWidth,
): (SceneElement | PseudoElement)[] {
  const drafts = splitLabels(entries.filter((entry): entry is Draft => !isPseudo(entry)));
  return [...recordBindings(new Expansion(drafts, measure).elements), ...entries.filter(isPseudo)];
}
