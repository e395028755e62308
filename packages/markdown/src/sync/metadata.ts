import type { JsonObject } from '@scratchwork/contracts';
import { headingOf } from '../document.ts';
import { AS_WRITTEN, readFrontMatter } from '../front-matter/read.ts';
import { changedKeys, writeFrontMatter } from '../front-matter/write.ts';
import { splitLines, textOf } from './lines.ts';

/** The keys that are not synced. The namespace comes from the note's folder, and the others are internal to the pad. */
const NOT_SYNCED = new Set(['namespace', 'schemas', 'cell_tags', AS_WRITTEN]);

export interface ParsedNote {
  /** With its delimiters. Empty if there is none. */
  front: readonly string[];
  /** All that the front matter says. */
  fields: JsonObject;
  body: readonly string[];
}

export function parseNote(text: string): ParsedNote {
  const lines = splitLines(text);
  const plain = textOf(lines);
  const { metadata = {}, end = 0 } = readFrontMatter(plain) ?? {};
  const { [AS_WRITTEN]: written, ...fields } = metadata;
  const front = splitLines(plain.slice(0, end));
  return { front, fields, body: lines.slice(front.length) };
}

export function syncedKeys(metadata: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(metadata).filter(([key]) => !NOT_SYNCED.has(key)));
}

/** The title of a note whose front matter gives none. */
export function impliedTitle(body: readonly string[], name: string): string {
  return headingOf([{ language: 'md', content: body.slice(0, 20).join('\n') }]) || name.trim();
}

/** What a note says of its pad. */
export function metadataOf({ fields, body }: ParsedNote, name: string): JsonObject {
  return { title: impliedTitle(body, name), ...syncedKeys(fields) };
}

/** `metadata` with these changes, in which undefined removes a key. */
export function withChanges(metadata: JsonObject, changes: ReadonlyMap<string, unknown>): JsonObject {
  const entries = [...new Map([...Object.entries(metadata), ...changes])];
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

export function valueAt(metadata: JsonObject, key: string): unknown {
  return Object.hasOwn(metadata, key) ? metadata[key] : undefined;
}

interface Sides {
  fileBefore: JsonObject;
  file: JsonObject;
  /** The keys that stand in the file's front matter. */
  explicit: JsonObject;
  padBefore: JsonObject;
  pad: JsonObject;
  /** What the pad has held since `padBefore`. */
  earlier: readonly JsonObject[];
}

export interface MergedMetadata {
  toFile: Map<string, unknown>;
  toPad: Map<string, unknown>;
  /** The pad's values that the file's values replaced. */
  displaced: Map<string, unknown>;
}

function mergeTags({ fileBefore, file, padBefore, pad }: Sides): string[] {
  const tagsOf = ({ tags }: JsonObject): Set<string> => new Set(tags as string[] | undefined);
  const removed = tagsOf(fileBefore)
    .difference(tagsOf(file))
    .union(tagsOf(padBefore).difference(tagsOf(pad)));
  return [...tagsOf(file).union(tagsOf(pad)).difference(removed)];
}

/** Merges key by key, since conflict markers would break the front matter. */
export function mergeMetadata(sides: Sides): MergedMetadata {
  const { fileBefore, file, explicit, padBefore, pad, earlier } = sides;
  const merged: MergedMetadata = { toFile: new Map(), toPad: new Map(), displaced: new Map() };
  const [inFile, inPad] = [changedKeys(fileBefore, file), changedKeys(padBefore, pad)];
  for (const key of changedKeys(file, pad).intersection(inFile.union(inPad))) {
    const [mine, theirs] = [valueAt(file, key), valueAt(pad, key)];
    const isOutdated = mine !== undefined && earlier.some((version) => !changedKeys(version, file).has(key));
    if (!inFile.has(key) || isOutdated) merged.toFile.set(key, theirs);
    else if (!inPad.has(key) || theirs === undefined) merged.toPad.set(key, mine);
    else if (key === 'tags') {
      merged.toFile.set(key, mergeTags(sides));
      merged.toPad.set(key, mergeTags(sides));
    } else if (!Object.hasOwn(explicit, key)) merged.toFile.set(key, theirs);
    else {
      merged.toPad.set(key, mine);
      merged.displaced.set(key, theirs);
    }
  }
  return merged;
}

/** The note's front matter with the pad's changes. A value that gave way stays as a comment. */
export function revisedFront(
  { front, fields }: ParsedNote,
  { toFile, displaced }: MergedMetadata,
  implied: string,
): readonly string[] {
  const wanted = withChanges(fields, toFile);
  if (wanted.title === implied && !('title' in fields)) delete wanted.title;
  const lines =
    changedKeys(fields, wanted).size === 0
      ? front
      : splitLines(writeFrontMatter({ ...wanted, ...(front.length > 0 && { [AS_WRITTEN]: textOf(front) }) }));
  const comments = [...displaced].map(
    ([key, value]) => `# The pad had ${JSON.stringify(key)}: ${JSON.stringify(value)}`,
  );
  return lines.toSpliced(-1, 0, ...comments.filter((comment) => !lines.includes(comment)));
}

/** The front matter that a pad remembers, if it is one. */
export function rememberedFront(metadata: JsonObject): readonly string[] {
  const written = metadata[AS_WRITTEN];
  return typeof written === 'string' ? parseNote(written).front : [];
}

/** The pad keeps the front matter's comments and spelling too, for an export or a second folder. */
export function rememberFront(
  { front, fields }: ParsedNote,
  metadata: JsonObject,
  toPad: Map<string, unknown>,
): void {
  const remembered = rememberedFront(metadata);
  const written = textOf(front).trim();
  const known =
    remembered.length > 0 ? writeFrontMatter({ ...fields, [AS_WRITTEN]: textOf(remembered) }).trim() : '';
  if (written !== known && written !== textOf(remembered).trim()) toPad.set(AS_WRITTEN, written || undefined);
}
