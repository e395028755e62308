import { posix } from 'node:path';
import type { SyncedPad } from '@scratchwork/contracts';
import { nameForm } from '@scratchwork/markdown/link-names';
import type { FileEntry, Scan } from './folder.ts';
import { placeOf, sharedForm } from './places.ts';
import type { NoteRecord } from './state.ts';

/** One note: its file, its pad, and what the last sync knew of them. Any of the three may be absent. */
export interface Pair {
  file?: FileEntry;
  pad?: SyncedPad;
  record?: NoteRecord;
}

interface Texts {
  ofFile: (file: FileEntry) => string;
  ofRecord: (record: NoteRecord) => string;
}

/** As in git, a file that shares half of its lines with one that has gone is that one, renamed. */
const LEAST_SHARED = 0.5;
/** A line that this many notes have comes from a template, and tells none of them apart. */
const COMMON_LINE = 50;

function linesOf(text: string): Set<string> {
  return new Set(text.split(/[\r\n]+/).filter((line) => /[\p{L}\p{N}]/u.test(line)));
}

/** Finds the new file, if any, that each of these notes has become. The likeliest pairs are made first. */
function findRenames(gone: readonly Pair[], strays: Map<string, FileEntry>, texts: Texts): void {
  if (gone.length === 0 || strays.size === 0) return;
  const notes = gone.map((pair) => {
    const text = texts.ofRecord(pair.record as NoteRecord);
    return { pair, text, lines: linesOf(text) };
  });
  const byText = Map.groupBy(notes, ({ text }) => text);
  const uses = notes.flatMap((note) =>
    note.pair.record?.isDeleted ? [] : [...note.lines].map((line) => ({ line, note })),
  );
  const byLine = Map.groupBy(uses, ({ line }) => line);
  const candidates = [...strays.values()].flatMap((file) => {
    const text = texts.ofFile(file);
    const lines = linesOf(text);
    const sharing = [...lines]
      .map((line) => byLine.get(line) ?? [])
      .filter(({ length }) => length < COMMON_LINE);
    const alike = new Set([...(byText.get(text) ?? []), ...sharing.flat().map(({ note }) => note)]);
    return [...alike].flatMap((note) => {
      const shared =
        note.text === text ? 1 : lines.intersection(note.lines).size / Math.max(lines.size, note.lines.size);
      const isNamesake = posix.basename(note.pair.record?.path ?? '') === posix.basename(file.path);
      // Empty notes are all alike, so one of them is followed only by its name.
      const isLikely = shared >= LEAST_SHARED && (lines.size > 0 || isNamesake);
      return isLikely ? { pair: note.pair, file, score: shared + Number(isNamesake) / 100 } : [];
    });
  });
  for (const { pair, file } of candidates.sort((a, b) => b.score - a.score))
    if (!pair.file && strays.delete(sharedForm(file.path))) pair.file = file;
}

/** A new clone may be older than a move, and still have the note where it was. */
function findEarlierPlaces(pairs: readonly Pair[], strays: Map<string, FileEntry>): void {
  const byName = new Map(strays.values().map((file) => [nameForm(file.path), file]));
  for (const pair of pairs) {
    if (pair.file || pair.pad?.path === undefined) continue;
    pair.file = [nameForm(pair.pad.path), ...(pair.pad.formerPaths ?? [])]
      .map((path) => byName.get(path))
      .find((file) => file && strays.delete(sharedForm(file.path)));
  }
}

/** Ties files to pads: by the last sync's records, then by where pads say that they belong, then by inode and content. */
export function pairUp(
  scan: Scan,
  pads: readonly SyncedPad[],
  records: readonly NoteRecord[],
  texts: Texts,
): Pair[] {
  // Of two files with one name, the one that was synced comes last, and so keeps its pad.
  const synced = new Set(records.map(({ path }) => path));
  const files = [...scan.notes.values()].sort(
    (a, b) => Number(synced.has(a.path)) - Number(synced.has(b.path)),
  );
  const strays = new Map(files.map((file) => [sharedForm(file.path), file]));
  const twins = files.filter((file) => strays.get(sharedForm(file.path)) !== file);
  const take = (path: string): FileEntry | undefined => {
    const file = strays.get(sharedForm(path));
    strays.delete(sharedForm(path));
    return file;
  };
  for (const { path } of twins)
    scan.unreadable.set(
      path,
      new Error('Another note has this name, with its accents encoded otherwise. Rename one.'),
    );
  const padsByUid = new Map(pads.map((pad) => [pad.uid, pad]));
  const pairs: Pair[] = records
    .map((record) => ({
      record,
      pad: padsByUid.get(record.uid),
      file: record.isDeleted ? undefined : take(record.path),
    }))
    .filter(({ record, file }) => file ?? !scan.isLeftOut(record.path));
  for (const { uid } of records) padsByUid.delete(uid);
  // Of two pads that would have one path, the one that records it comes first.
  const others = [...padsByUid.values()].sort(
    (a, b) => Number(!a.path) - Number(!b.path) || a.id.localeCompare(b.id),
  );
  for (const pad of others) if (pad.state !== 'trash') pairs.push({ pad });
  for (const pair of pairs)
    if (!pair.file && pair.pad && pair.pad.state !== 'trash')
      pair.file = take(placeOf(pair.pad, pair.record?.place));
  if (records.length === 0) findEarlierPlaces(pairs, strays);
  const gone = (): Pair[] => pairs.filter(({ file, pad, record }) => !file && pad && record);
  const byIdentity = new Map(strays.values().map(({ identity, path }) => [identity, path]));
  for (const pair of gone()) {
    const path = pair.record?.identity && byIdentity.get(pair.record.identity);
    if (path) pair.file = take(path);
  }
  findRenames(gone(), strays, texts);
  return [...pairs, ...strays.values().map((file) => ({ file }))];
}
