import { badArgument, type JsonObject, parseJson } from '@scratchwork/contracts';
import {
  checkCellCount,
  type DocumentCell,
  headingOf,
  languageNamed,
  type PadDocument,
  withUniqueIds,
} from './document.ts';
import { readFrontMatter } from './front-matter/read.ts';
import { writeFrontMatter } from './front-matter/write.ts';
import { blocksOf, type Line, linesOf } from './markdown-blocks.ts';

// An export starts each cell with a comment, which is what tells a Markdown cell's own fences from code cells.
const MARKER = '<!-- cell {';
/** What reading would take for a marker, or a text editor would change. */
const UNSAFE = /(?<![^\n])<(?=!-- cell \{)|[\r\0\p{Cs}]/gu;
/** Finds the language in `py title="a"`, `{r setup}`, `{.py}` and `{code-cell} ipython3`. */
const INFO_LANGUAGE = /^(?:\{code(?:-cell|-block)?\}\s*|\{\s*\.?)?([\w+#-]+)(?![^\s,:{}])/;

function reference(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}

/** A fence that nothing in the text can close. */
export function fenceFor(text: string): string {
  return '`'.repeat(1 + text.matchAll(/`{3,}/g).reduce((most, [run]) => Math.max(most, run.length), 2));
}

function writeCell({ language, content, ...fields }: DocumentCell): string {
  const escaped = content.search(UNSAFE) >= 0 || undefined;
  const text = escaped ? content.replace(/&(?=#)/g, reference).replace(UNSAFE, reference) : content;
  // A fence's own word is read as other programs mean it, so a language that would change is spelt out.
  const spelt = language === 'md' || languageNamed(language) !== language ? language : undefined;
  const json = JSON.stringify({ ...fields, language: spelt, escaped }).replaceAll('>', '\\u003e');
  const marker = `${MARKER}${json.slice(1)} -->`;
  if (language === 'md') return `${marker}\n${text}\n`;
  const fence = fenceFor(text);
  return `${marker}\n${fence}${language}\n${text}\n${fence}\n`;
}

export function writeMarkdown({ metadata, cells }: PadDocument): string {
  return [writeFrontMatter(metadata), ...cells.map(writeCell)].join('\n');
}

export function fenceLanguage(info: string): string {
  return languageNamed(INFO_LANGUAGE.exec(info)?.[1] ?? '') ?? 'txt';
}

function withoutBlankEnds(text: string): string {
  const first = text.length - text.trimStart().length;
  return text.slice(text.lastIndexOf('\n', first) + 1).trimEnd();
}

/** Markdown as anyone writes it: each fenced block is a cell, and so is the prose between them. */
function readPlain(text: string, cells: DocumentCell[]): void {
  let proseStart = 0;
  const endProse = (end: number): void => {
    const content = withoutBlankEnds(text.slice(proseStart, end));
    if (content) checkCellCount(cells.push({ language: 'md', content }));
  };
  for (const block of blocksOf(text)) {
    // A block of Markdown is an example, which as a cell would be rendered.
    if (!('info' in block) || fenceLanguage(block.info) === 'md') continue;
    endProse(block.start);
    const metadata = /^[\w+#-]*$/.test(block.info) ? undefined : { fence: block.info };
    checkCellCount(cells.push({ language: fenceLanguage(block.info), content: block.content, metadata }));
    proseStart = block.next;
  }
  endProse(text.length);
}

/** What the comment that starts a cell says. Undefined for any other line, and if its JSON is broken. */
export function markerFields(line: string): JsonObject | undefined {
  if (!line.startsWith(MARKER)) return undefined;
  try {
    return parseJson(
      line
        .slice(MARKER.length - 1)
        .trimEnd()
        .replace(/-->$/, ''),
    ) as JsonObject;
  } catch {
    return undefined;
  }
}

function readMarker(text: string, marker: Line): JsonObject {
  const fields = markerFields(marker.text);
  if (fields) return fields;
  const line = text.slice(0, marker.start).split('\n').length;
  throw badArgument(['content'], `the cell comment at line ${line} does not hold valid JSON.`, {
    hint: 'Correct it, or shorten it to <!-- cell {} -->.',
  });
}

/** `body` runs from a marker to the next, and ends with the blank line before that. */
function readMarked({ escaped, language, ...fields }: JsonObject, body: string, cells: DocumentCell[]): void {
  const add = (name: string, text: string): void => {
    const content = escaped
      ? text.replace(/&#(\d{1,5});/g, (_, code: string) => String.fromCharCode(Number(code)))
      : text;
    checkCellCount(
      cells.push({ ...fields, language: typeof language === 'string' ? language : name, content }),
    );
  };
  const first =
    language === 'md' ? undefined : blocksOf(body, body.length - body.trimStart().length).next().value;
  if (first && 'info' in first) {
    add(fenceLanguage(first.info), first.content);
    readPlain(body.slice(first.next), cells);
  } else add('md', body.replace(/\n\n?$/, ''));
}

export function readMarkdown(source: string): PadDocument {
  if (source.includes('\0'))
    throw badArgument(['content'], 'holds NUL characters, so it is not UTF-8 text.', {
      hint: 'Save it as UTF-8.',
    });
  const text = source.replace(/\r\n?/g, '\n');
  const { metadata, warnings, end = 0 } = readFrontMatter(text) ?? {};
  const isMarker = (block: object): block is Line => 'text' in block && String(block.text).startsWith(MARKER);
  let marker = blocksOf(text, end).find(isMarker);
  const cells: DocumentCell[] = [];
  readPlain(text.slice(end, marker?.start), cells);
  const title = headingOf(cells);
  // After the first marker, markers count even inside a fence, since a Markdown cell may leave one open.
  while (marker) {
    const next: Line | undefined = linesOf(text, marker.next).find(isMarker);
    readMarked(
      readMarker(text, marker),
      next ? text.slice(marker.next, next.start) : `${text.slice(marker.next)}\n`,
      cells,
    );
    marker = next;
  }
  return { metadata: { title, ...metadata }, cells: withUniqueIds(cells), warnings };
}
