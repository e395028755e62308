import { indexById, labelsByContainer, type SceneElement, wordsOf } from '@scratchwork/scene';

const STYLE_FIELDS = [
  'strokeColor',
  'backgroundColor',
  'fillStyle',
  'strokeStyle',
  'strokeWidth',
  'roughness',
  'opacity',
  'fontSize',
  'fontFamily',
  'startArrowhead',
  'endArrowhead',
] as const;
const MAX_LISTED = 40;

/** An element together with its label, which is how a person sees it. */
interface Item {
  element: SceneElement;
  label: SceneElement | undefined;
  words: string;
}

function itemsOf(elements: readonly SceneElement[]): Map<string, Item> {
  const [byId, labels] = [indexById(elements), labelsByContainer(elements)];
  const items = elements
    .filter(({ containerId }) => !byId.has(containerId ?? ''))
    .map((element): [string, Item] => {
      const label = labels.get(element.id);
      return [element.id, { element, label, words: wordsOf(label ?? element) }];
    });
  return new Map(items);
}

const positionOf = ({ x, y }: SceneElement): string => `(${Math.round(x)}, ${Math.round(y)})`;
const placeOf = (element: SceneElement): string =>
  `${positionOf(element)} ${Math.round(element.width)}x${Math.round(element.height)}`;

function restyling(
  before: SceneElement | undefined,
  after: SceneElement | undefined,
  prefix: string,
): string[] {
  if (!before || !after) return [];
  return STYLE_FIELDS.filter((field) => before[field] !== after[field]).map(
    (field) => `${prefix}${field} ${after[field]}`,
  );
}

function listed(title: string, entries: string[]): string[] {
  const more = entries.length > MAX_LISTED ? `; and ${entries.length - MAX_LISTED} more` : '';
  return entries.length === 0 ? [] : [`${title}: ${entries.slice(0, MAX_LISTED).join('; ')}${more}.`];
}

/** What changed, a line for each kind of change. Empty if nothing that shows did. */
export function describeEdits(initial: readonly SceneElement[], current: readonly SceneElement[]): string {
  const [before, after] = [itemsOf(initial), itemsOf(current)];
  const [added, moved, retexted, restyled]: [string[], string[], string[], string[]] = [[], [], [], []];
  for (const [id, { element, label, words }] of after) {
    const old = before.get(id);
    if (!old) {
      added.push(`${element.type} ${id}${words && ` ${JSON.stringify(words)}`} at ${positionOf(element)}`);
      continue;
    }
    if (placeOf(old.element) !== placeOf(element)) moved.push(`${id} to ${placeOf(element)}`);
    if (old.words !== words) retexted.push(`${id} to ${JSON.stringify(words)}`);
    const styles = [...restyling(old.element, element, ''), ...restyling(old.label, label, 'label ')];
    if (styles.length > 0) restyled.push(`${id} ${styles.join(', ')}`);
  }
  return [
    ...listed('Added', added),
    ...listed(
      'Removed',
      [...before.keys()].filter((id) => !after.has(id)),
    ),
    ...listed('Moved or resized', moved),
    ...listed('Text changed', retexted),
    ...listed('Restyled', restyled),
  ].join('\n');
}
