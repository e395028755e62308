import { wordsInPicture } from './elements.ts';
import { extractPlainTextFromNoteContent } from './notes/content.ts';
import type { StoredElement } from './patch/scene.ts';

const MAX_LENGTH = 20_000;

function wordsIn(element: StoredElement): unknown {
  const { type, noteContent, originalText, text, name, isDeleted } = element;
  if (isDeleted) return undefined;
  if (type === 'note' && typeof noteContent === 'string') return extractPlainTextFromNoteContent(noteContent);
  return type === 'text' ? (originalText ?? text) : wordsInPicture(element) || name;
}

/** What a search of a workspace's scenes looks through. */
export function buildSceneSearchText(title: string, elements: readonly StoredElement[]): string {
  const squeeze = (words: string): string => words.replace(/\s+/g, ' ').trim();
  let joined = squeeze(title);
  for (const element of elements) {
    if (joined.length >= MAX_LENGTH) break;
    const words = wordsIn(element);
    const squeezed = typeof words === 'string' && squeeze(words);
    if (squeezed) joined += ` ${squeezed}`;
  }
  // The cut may fall inside a surrogate pair.
  return joined.trim().toLowerCase().slice(0, MAX_LENGTH).toWellFormed();
}
