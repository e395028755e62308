import { segmentInto } from './arrows.ts';
import {
  type End,
  indexById,
  labelsByContainer,
  type SceneElement,
  targetOf,
  wordsInPicture,
  wordsOf,
} from './elements.ts';
import { boundsOf, pathOf } from './geometry.ts';
import { unknownTypeOf } from './unknown-types.ts';

function connectionOf(arrow: SceneElement): string {
  const place = (end: End): string =>
    targetOf(arrow, end) ?? `(${segmentInto(pathOf(arrow), end)[1].map(Math.round).join(',')})`;
  const [from, to] = [arrow.startArrowhead, arrow.endArrowhead].map(
    (head) => /many|one/.exec(head?.replace('one_or_', '') ?? '')?.[0],
  );
  if (from && to) return `${place('start')} ${from}-to-${to} ${place('end')}`;
  const hasEndHead = arrow.endArrowhead === undefined ? arrow.type === 'arrow' : arrow.endArrowhead !== null;
  return `${place('start')} ${arrow.startArrowhead ? '<' : ''}-${hasEndHead ? '>' : '-'} ${place('end')}`;
}

function placeOf(element: SceneElement): string {
  if (element.type === 'arrow' || element.type === 'line') return connectionOf(element);
  const { x, y, width, height } = boundsOf([element]);
  return `at ${Math.round(x)},${Math.round(y)} ${Math.round(width)}x${Math.round(height)}`;
}

/** A line for each element, back first, with each label on its container's line. */
export function outlineScene(elements: readonly SceneElement[]): string {
  const [byId, labels] = [indexById(elements), labelsByContainer(elements)];
  return elements
    .filter(({ containerId }) => !byId.has(containerId ?? ''))
    .map((element) => {
      const words = wordsOf(labels.get(element.id) ?? element) || wordsInPicture(element) || element.name;
      return `${unknownTypeOf(element) ?? element.type} ${element.id} ${placeOf(element)}${words ? ` ${JSON.stringify(words)}` : ''}`;
    })
    .join('\n');
}
