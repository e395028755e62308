import { Expansion, type Named, recordBindings, splitLabels } from '../convert.ts';
import { type Draft, isComplete, isErased, REPLACED, type SceneElement } from '../elements.ts';
import { byId } from '../patch/scene.ts';
import type { MeasureText } from '../text.ts';
import type { Edit } from './edit.ts';
import { placeShapes } from './placement.ts';
import { withRouting } from './routing.ts';

/** Expands the drafts of a `create_view` call, placed and routed as a patch's are. `base` is what it builds on. */
export function expandOnto(base: SceneElement[], drafts: Draft[], measure: MeasureText): SceneElement[] {
  const slots = splitLabels(drafts).map(({ label: _split, ...draft }): Named => draft);
  const before = byId(base);
  const elements = byId(slots.filter((draft) => !isErased(draft)));
  const sent = [...elements.values()].filter(
    (draft) => draft[REPLACED] || !isComplete(draft) || !before.has(draft.id),
  );
  const placed = sent.filter((draft) => isComplete(draft) || (draft.x != null && !draft.containerId));
  const idsOf = (some: Named[]): Set<string> => new Set(some.map(({ id }) => id));
  const edit: Edit = { before, elements, touched: idsOf(sent), placed: idsOf(placed), measure };
  placeShapes(edit);
  let expanded: SceneElement[] = [];
  withRouting(edit, () => {
    const all = slots.map((slot) => {
      const draft = elements.get(slot.id) ?? slot;
      return draft === slot ? slot : { [REPLACED]: before.get(slot.id), ...draft };
    });
    expanded = new Expansion(all, measure).elements;
    for (const element of expanded) if (elements.has(element.id)) elements.set(element.id, element);
  });
  const results = expanded.map((element) => {
    const routed: Named = elements.get(element.id) ?? element;
    const { [REPLACED]: former, ...bare } = routed;
    return (former ? bare : routed) as SceneElement;
  });
  return recordBindings(results);
}
