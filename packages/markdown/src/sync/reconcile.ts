import type { JsonObject } from '@scratchwork/contracts';
import { headingOf } from '../document.ts';
import { EMPTY_BODY, type NoteCell, type Placement } from './body.ts';
import { cut } from './cut.ts';
import { isBlank, joinLike, sameLines, textOf } from './lines.ts';
import { type Clash, mergeLines } from './merge.ts';
import {
  impliedTitle,
  mergeMetadata,
  metadataOf,
  type ParsedNote,
  parseNote,
  rememberedFront,
  rememberFront,
  revisedFront,
  syncedKeys,
  valueAt,
  withChanges,
} from './metadata.ts';
import { contentLines, render } from './render.ts';

/** What a file and its pad last agreed on. Each side's changes are counted from here. */
export interface Base {
  text: string;
  layout: readonly Placement[];
  fileMetadata: JsonObject;
  padMetadata: JsonObject;
}

export interface NotePad {
  metadata: JsonObject;
  cells: readonly NoteCell[];
  /** What the pad has held since the base, or ever if there is none. It matters only if the file has changed too. */
  earlier?: { texts: readonly string[]; metadata: readonly JsonObject[] };
}

/** All of a pad's cells, and the changes to its metadata. */
export interface PadUpdate {
  metadata: JsonObject;
  remove: string[];
  cells: NoteCell[];
}

export interface Note {
  /** Absent for a pad that has no file yet. */
  text?: string;
  /** The file's name without its extension, and what that becomes if the file is moved. */
  name: string;
  newName?: string;
  /** Absent for a file that has no pad yet. */
  pad?: NotePad;
  base?: Base;
}

export interface Reconciled {
  /** What the file should hold. */
  text: string;
  /** Absent if the pad has nothing to take. */
  update?: PadUpdate;
  /** The base once the file is written, and once the pad is too. */
  pulled: Base;
  pushed: Base;
  clash?: Clash;
}

const NO_PAD: NotePad = { metadata: {}, cells: [] };
const NO_BASE: Base = { text: '', layout: [], fileMetadata: {}, padMetadata: {} };

/** A file without a base, as in a new clone, is taken for an earlier version of its pad with some lines added. */
function guessBase({ body }: ParsedNote, name: string, pad: NotePad, earlier: ReadonlySet<string>): Base {
  const { cells, metadata } = pad;
  // A pad keeps its title when its heading is edited. That is not a change of title, and must not add front matter.
  const wasHeading = pad.earlier?.texts.some(
    (content) => headingOf([{ language: 'md', content }]) === metadata.title,
  );
  const start = {
    ...NO_BASE,
    fileMetadata: { title: impliedTitle(body, name) },
    padMetadata: wasHeading && metadata.title ? { title: metadata.title } : {},
  };
  const own = cut(body, EMPTY_BODY, []);
  const contentsOf = (each: readonly NoteCell[]): string[] => each.map(({ content }) => content);
  if (sameLines(contentsOf(own.cells), contentsOf(cells))) {
    const layout = own.layout.map((placement, index) => ({ ...placement, id: cells[index]?.cell_id ?? '' }));
    return { ...start, text: noteText('', [], body), layout };
  }
  const known = new Set(cells.flatMap(({ content }) => contentLines(content))).union(earlier);
  const written = render(cells, EMPTY_BODY);
  const isAdded = body.map(() => false);
  for (const { start, contentStart, contentEnd, end } of cut(body, written, cells).layout) {
    const content = body.slice(contentStart, contentEnd);
    for (const [index, line] of content.entries())
      isAdded[contentStart + index] = !isBlank(line) && !known.has(line);
    const texts = content.filter((line) => !isBlank(line));
    if (texts.length > 0 && !texts.some((line) => known.has(line))) isAdded.fill(true, start, end);
  }
  // A paragraph that was added came with the blank lines above it.
  for (let at = body.length - 1, endsParagraph = true; at >= 0; at--) {
    if (isBlank(body[at] ?? '')) isAdded[at] ||= endsParagraph && isAdded[at + 1] === true;
    endsParagraph = isBlank(body[at] ?? '') || (endsParagraph && isAdded[at] === true);
  }
  const lines = body.filter((_, index) => !isAdded[index]);
  const { layout } = cut(lines, written, cells);
  return { ...start, text: noteText('', [], lines), layout };
}

/** A pad without a file starts from the front matter that it remembers. */
function startOf(pad: NotePad, name: string): Base {
  const text = textOf(rememberedFront(pad.metadata));
  const note = parseNote(text);
  return { text, layout: [], fileMetadata: metadataOf(note, name), padMetadata: syncedKeys(note.fields) };
}

/** A body that would be read as front matter gets an empty one above it. */
function noteText(original: string, front: readonly string[], body: readonly string[]): string {
  const needsFront = front.length === 0 && parseNote(textOf(body)).front.length > 0;
  return joinLike(original, [...(needsFront ? ['---', '---'] : front), ...body]);
}

/** Works out what a file and its pad should each become. */
export function reconcile({ text: given, name, newName = name, pad: found, base: known }: Note): Reconciled {
  const pad = found ?? NO_PAD;
  const start = given === undefined ? (known ?? startOf(pad, name)) : known;
  const original = given ?? start?.text ?? '';
  const file = parseNote(original);
  const earlier = new Set(pad.earlier?.texts.flatMap(contentLines));
  const base = start ?? (found ? guessBase(file, name, pad, earlier) : NO_BASE);
  const before = parseNote(base.text);

  const ofPad = render(pad.cells, { lines: before.body, layout: base.layout });
  const merged = mergeLines({
    base: before.body,
    file: file.body,
    pad: ofPad.lines,
    earlier,
    isGuess: !start,
  });
  const { cells, layout } = sameLines(merged.lines, ofPad.lines)
    ? { cells: [...pad.cells], layout: ofPad.layout }
    : cut(merged.lines, ofPad, pad.cells);

  const padMetadata = syncedKeys(pad.metadata);
  const keys = mergeMetadata({
    fileBefore: base.fileMetadata,
    file: metadataOf(file, name),
    explicit: file.fields,
    padBefore: base.padMetadata,
    pad: padMetadata,
    earlier: pad.earlier?.metadata ?? [],
  });
  const front = revisedFront(file, keys, impliedTitle(merged.lines, newName));
  const text = noteText(original, front, merged.lines);
  const result = parseNote(text);
  const fileMetadata = metadataOf(result, newName);
  const unsent = new Map(keys.toPad.keys().map((key) => [key, valueAt(padMetadata, key)]));
  const pushed = { text, layout, fileMetadata, padMetadata: withChanges(padMetadata, keys.toPad) };
  if (keys.toPad.size > 0 || (start && !sameLines(file.front, before.front)))
    rememberFront(result, pad.metadata, keys.toPad);

  const isSame = cells.length === pad.cells.length && cells.every((cell, index) => cell === pad.cells[index]);
  const remove = [...keys.toPad.keys()].filter((key) => keys.toPad.get(key) === undefined);
  return {
    text,
    update:
      found && isSame && keys.toPad.size === 0
        ? undefined
        : { metadata: withChanges({}, keys.toPad), remove, cells },
    pulled: {
      text: noteText(original, front, ofPad.lines),
      layout: ofPad.layout,
      fileMetadata: withChanges(fileMetadata, unsent),
      padMetadata,
    },
    pushed,
    clash: merged.clash ?? (keys.displaced.size > 0 ? 'kept' : undefined),
  };
}
