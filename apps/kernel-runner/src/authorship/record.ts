import { type Author, isPerson, writerOf } from '@scratchwork/contracts';
import type { Version } from '../files/version.ts';
import { isPosition, type PartPair } from './parts.ts';

/** What one writer knows of a part. */
interface ReadState {
  /** Those who changed it since the writer last saw it, the latest last. */
  unseen: Author[];
  /** The text that the writer last saw, for as long as that is out of date. */
  seenText?: string;
}

interface PartRecord {
  /** Everyone who has changed it, the latest last. */
  authors: Author[];
  /** The text before the first of them, which is all that a writer with no `ReadState` can have seen. */
  originalText?: string;
  /** By `writerOf`. */
  knowledge: Record<string, ReadState>;
}

/** The changed bytes of a file: all but `head` bytes at its start and `tail` bytes at its end. */
export interface ChangedBytes {
  head: number;
  tail: number;
}

/** Who changed a file and who has seen that. This is also its form on disk. */
export interface FileRecord {
  path: string;
  /** The author of the last write, and the `stampOf` the file right after it. */
  author: Author;
  stamp: string;
  /**
   * By part key. A deleted cell's parts are kept for as long as someone might bring the cell back without knowing that
   * it was deleted.
   */
  parts: Record<string, PartRecord>;
  /**
   * For each writer (by `writerOf`), the changed bytes that they have yet to read. A writer with no entry has the whole
   * file to read.
   */
  unread: Record<string, ChangedBytes>;
}

const ALL_BYTES: ChangedBytes = { head: 0, tail: 0 };
const NO_BYTES: ChangedBytes = { head: Number.MAX_SAFE_INTEGER, tail: Number.MAX_SAFE_INTEGER };
const MAX_DELETED_PARTS = 200;

/** A person may overrule their own agents, but not the other way round. */
function isProtectedFrom(writer: Author, author: Author): boolean {
  return author.principal !== writer.principal || (isPerson(author) && !isPerson(writer));
}

function withLatest(authors: readonly Author[], author: Author): Author[] {
  return [...authors.filter((other) => writerOf(other) !== writerOf(author)), author];
}

/** Of the changes to a part, those that the writer must see before overwriting it. */
export function knowledgeOf(record: FileRecord, key: string, writer: Author): ReadState {
  const part = record.parts[key];
  if (!part) return { unseen: [] };
  const known = part.knowledge[writerOf(writer)] ?? { unseen: part.authors, seenText: part.originalText };
  return { ...known, unseen: known.unseen.filter((author) => isProtectedFrom(writer, author)) };
}

export function hasSeen(record: FileRecord, keys: readonly string[], reader: Author): boolean {
  return keys.every((key) => knowledgeOf(record, key, reader).unseen.length === 0);
}

export function markSeen(record: FileRecord, keys: readonly string[], reader: Author): void {
  for (const key of keys) {
    const part = record.parts[key];
    if (part) part.knowledge[writerOf(reader)] = { unseen: [] };
  }
  if (hasSeen(record, Object.keys(record.parts), reader)) record.unread[writerOf(reader)] = NO_BYTES;
}

/**
 * Records a read of a byte range. Reads must cover the changed bytes in order from the first, and the change counts as
 * seen once they pass the last.
 */
export function markBytesSeen(
  record: FileRecord,
  { start, end, size }: { start: number; end: number; size: number },
  reader: Author,
): void {
  const { head, tail } = record.unread[writerOf(reader)] ?? ALL_BYTES;
  if (start > head) return;
  if (end >= size - tail) markSeen(record, Object.keys(record.parts), reader);
  else record.unread[writerOf(reader)] = { head: Math.max(head, end), tail };
}

export function changedBytes(before: Version | undefined, after: Version): ChangedBytes {
  const [old, now] = [before?.bytes, after.bytes];
  if (!old || !now) return ALL_BYTES;
  const shorter = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === now[head]) head++;
  while (head + tail < shorter && old[old.length - 1 - tail] === now[now.length - 1 - tail]) tail++;
  return { head, tail };
}

/** `isInformed`: the author knew the part as it was, and so also knows what it has become. */
function changePart(
  part: PartRecord | undefined,
  oldText: string | undefined,
  author: Author,
  isInformed: boolean,
): PartRecord {
  const own = writerOf(author);
  const knowledge = { ...part?.knowledge };
  for (const [writer, { unseen, seenText }] of Object.entries(knowledge)) {
    if (writer !== own)
      knowledge[writer] = {
        unseen: withLatest(unseen, author),
        seenText: unseen.length > 0 ? seenText : oldText,
      };
  }
  if (isInformed) knowledge[own] = { unseen: [] };
  return {
    authors: withLatest(part?.authors ?? [], author),
    originalText: part ? part.originalText : oldText,
    knowledge,
  };
}

function isRemembered({ originalText, knowledge }: PartRecord): boolean {
  return (
    originalText !== undefined || Object.values(knowledge).some(({ seenText }) => seenText !== undefined)
  );
}

function changeParts(record: FileRecord, pairs: readonly PartPair[], author: Author): FileRecord['parts'] {
  const deleted = new Map(Object.entries(record.parts));
  for (const { before } of pairs) if (before) deleted.delete(before.key);
  const present = new Map<string, PartRecord>();
  for (const { before, after } of pairs) {
    const key = (before ?? after)?.key ?? '';
    if (isPosition(key) && !(before && after)) continue;
    const earlier = before ? record.parts[key] : deleted.get(key);
    const isInformed = !earlier || hasSeen(record, [key], author);
    const part =
      before?.text === after?.text ? earlier : changePart(earlier, before?.text, author, isInformed);
    if (part) (after ? present : deleted).set((after ?? before)?.key ?? '', part);
  }
  const remembered = [...deleted].filter(([, part]) => isRemembered(part)).slice(-MAX_DELETED_PARTS);
  return Object.fromEntries([...remembered, ...present]);
}

/** The record after a write. What its author had not seen stays unseen. */
export function afterWrite(
  earlier: FileRecord | undefined,
  write: Pick<FileRecord, 'path' | 'author' | 'stamp'>,
  pairs: readonly PartPair[],
  changed: ChangedBytes,
): FileRecord {
  const record: FileRecord = { parts: {}, unread: {}, ...earlier, ...write };
  record.parts = changeParts(record, pairs, write.author);
  for (const [writer, { head, tail }] of Object.entries(record.unread))
    record.unread[writer] = { head: Math.min(head, changed.head), tail: Math.min(tail, changed.tail) };
  markSeen(record, [], write.author);
  return record;
}
