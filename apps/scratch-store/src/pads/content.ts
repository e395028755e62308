import type { Content } from './model.ts';

const PREVIEW_CHARACTERS = 80;

/** The first `count` characters, never half of a surrogate pair. */
export function firstCharacters(text: string, count: number): string {
  let end = 0;
  for (let taken = 0; taken < count && end < text.length; taken++)
    end += (text.codePointAt(end) ?? 0) > 0xffff ? 2 : 1;
  return text.slice(0, end);
}

export function previewOf(content: Content): string {
  // Copied, since a slice would keep a huge text alive.
  return 'text' in content
    ? structuredClone(firstCharacters(content.text, PREVIEW_CHARACTERS))
    : content.preview;
}

export function bytesOf(content: Content): number {
  return 'text' in content ? Buffer.byteLength(content.text) : content.bytes;
}

export function bodyOf(content: Content | undefined): string | null {
  return content && 'body' in content ? content.body : null;
}
