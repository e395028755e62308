import type { Problem } from '../report.ts';
import { blank } from './blank.ts';

const COMMENT = String.raw`//(?:\\\n|[^\n])*|/\*[^]*?\*/`;
const RAW_STRING = String.raw`\b(?:u8|[uUL])?R"([^\s()\\]{0,16})\([^]*?\)\1"`;
const QUOTED = String.raw`"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'`;
// A number is matched only to step over it, since it may hold digit separators: 1'000'000.
const NUMBER = String.raw`\b\d[\w']*`;
const OPAQUE = new RegExp([COMMENT, RAW_STRING, NUMBER, QUOTED].join('|'), 'g');

/** The text with comments and the insides of literals blanked out, every offset unchanged. */
export function skeletonOf(text: string): string {
  return text.replace(OPAQUE, (match) => {
    if (/^\d/.test(match)) return match;
    // Line ends go too: a directive carries on after a comment of several lines.
    return match.startsWith('/') ? ' '.repeat(match.length) : `"${' '.repeat(match.length - 2)}"`;
  });
}

export interface Flattened {
  /** The text without its directives, and with one branch of each conditional. Offsets are unchanged. */
  text: string;
  error?: Problem;
}

export function flatten(text: string): Flattened {
  const open: { offset: number; isLive: boolean; isSpent: boolean }[] = [];
  let [flat, deadLevels] = ['', 0];
  let error: Problem | undefined;
  const copyUpTo = (end: number, isDropped: boolean): void => {
    const piece = text.slice(flat.length, end);
    flat += isDropped ? blank(piece) : piece;
  };
  for (const match of skeletonOf(text).matchAll(/(?<=^|\n)([ \t]*)#[ \t]*(\w*)((?:\\\n|[^\n])*)/g)) {
    const [whole, indent = '', name = '', rest = ''] = match;
    const offset = match.index + indent.length;
    copyUpTo(offset, deadLevels > 0);
    copyUpTo(match.index + whole.length, true);
    if (
      name === 'include' &&
      /^\s*(<[^>]*|"[^"]*)$/.test(rest) &&
      !text.slice(offset, flat.length).includes('>')
    ) {
      error ??= { message: 'The name after #include is not closed', offset };
    }
    if (!/^(if|el|endif)/.test(name)) continue;
    const previous = name.startsWith('if') ? { offset, isLive: true, isSpent: false } : open.pop();
    if (!previous) error ??= { message: `#${name} has no #if`, offset };
    if (previous?.isLive === false) deadLevels--;
    if (!previous || name === 'endif') continue;
    const isLive = !previous.isSpent && !/^\s*(0|false)\s*$/.test(rest);
    open.push({ offset: previous.offset, isLive, isSpent: previous.isSpent || isLive });
    if (!isLive) deadLevels++;
  }
  copyUpTo(text.length, deadLevels > 0);
  const unclosed = open.at(-1);
  return {
    text: flat,
    error: error ?? (unclosed && { message: '#if has no #endif', offset: unclosed.offset }),
  };
}
