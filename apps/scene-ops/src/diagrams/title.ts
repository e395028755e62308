import { type SceneElement, wordsOf } from '@scratchwork/scene';
import type { Content } from '../scenes/content/changes.ts';
import { drawnElements } from './checkpoint-form.ts';

export const UNTITLED = 'Untitled diagram';
const MAX_TITLE_LENGTH = 80;
const EXCERPT_LENGTH = 300;
const NAMES_IN_A_TITLE = 3;

const squeezed = (text: string): string => text.replace(/[\s\0]+/g, ' ').trim();

export function asTitle(text: string): string {
  const whole = squeezed(text).toWellFormed();
  const letters = Array.from(whole);
  return letters.length > MAX_TITLE_LENGTH
    ? `${letters
        .slice(0, MAX_TITLE_LENGTH - 1)
        .join('')
        .trimEnd()}…`
    : whole;
}

/** The drawing's texts. The largest one that is in no shape or group comes first, since it is likely the heading. */
function textsOf(elements: SceneElement[]): SceneElement[] {
  const weightOf = ({ containerId, groupIds, fontSize = 0 }: SceneElement): number =>
    containerId || groupIds?.length ? 0 : fontSize;
  return elements
    .filter((element) => element.type === 'text' && squeezed(wordsOf(element)))
    .sort((a, b) => weightOf(b) - weightOf(a));
}

/** A heading, or else the names of the first shapes. */
export function titleOf(content: Content): string {
  const elements = drawnElements(content);
  const texts = textsOf(elements);
  const arrows = new Set(elements.flatMap(({ id, type }) => (type === 'arrow' ? [id] : [])));
  const labels = texts.filter(({ containerId }) => containerId && !arrows.has(containerId));
  const firstLine = (text: SceneElement): string => wordsOf(text).trim().split('\n', 1)[0] ?? '';
  const [first] = texts;
  const size = first?.fontSize ?? 0;
  const isHeading = first && !first.containerId && labels.every(({ fontSize = 0 }) => fontSize < size);
  const names = [...new Set((isHeading || labels.length === 0 ? texts.slice(0, 1) : labels).map(firstLine))];
  const more = names.length > NAMES_IN_A_TITLE ? '…' : '';
  const frame = elements.find(({ name }) => name)?.name ?? '';
  return asTitle(names.slice(0, NAMES_IN_A_TITLE).join(', ') + more) || asTitle(frame) || UNTITLED;
}

/** A few of its texts, one a line. */
export function excerptOf(content: Content): string {
  const lines = textsOf(drawnElements(content)).map((text) => squeezed(wordsOf(text)));
  return lines.join('\n').slice(0, EXCERPT_LENGTH).toWellFormed();
}
