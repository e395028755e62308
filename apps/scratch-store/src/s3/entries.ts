import pMap from 'p-map';
import type { Row } from '../storage/row.ts';
import { AT_ONCE, type Bucket, type Listed } from './bucket.ts';

// A tenant's journal on S3 is a run of numbered objects, each written only if its number is free. An empty one
// is a claim, by which a shard takes over, and is never deleted. The rest are entries.

export type FolderName = 'base' | 'search';

/** For each file of a folder, the objects that hold its bytes, in order. */
export type Files = Record<string, string[]>;

export interface Entry {
  rows?: readonly Row[];
  /** The new contents of these folders. */
  folders?: Partial<Record<FolderName, Files>>;
  /** Whether it holds all that counts, so that no earlier entry is needed. */
  isWhole?: true;
}

const DIGITS = 16;
const MOST_CLAIMS = 20;

export function nameOf(number: number): string {
  return String(number).padStart(DIGITS, '0');
}

function lastOf(listing: readonly Listed[]): number {
  return listing.reduce((last, { name }) => Math.max(last, Number(name) || 0), 0);
}

/** Takes the number that the last writer would use next. Gives the journal, which then ends with that claim. */
export async function claim(
  journal: Bucket,
  mayClaim: () => boolean,
): Promise<{ number: number; listing: Listed[] } | undefined> {
  let listing = await journal.list();
  for (let tries = 0; tries < MOST_CLAIMS && mayClaim(); tries++) {
    const number = lastOf(listing) + 1;
    const isTaken = await journal.create(nameOf(number), new Uint8Array());
    // During a pause the number may have been used and trimmed. Then something lies beyond it.
    listing = await journal.list();
    if (isTaken && lastOf(listing) === number) return { number, listing };
  }
  return undefined;
}

/** The entries before a claim, from the latest whole one on. */
export async function readEntries(
  journal: Bucket,
  claimed: number,
  listing: readonly Listed[],
): Promise<{ number: number; entry: Entry }[]> {
  const claims = new Set(listing.filter(({ isEmpty }) => isEmpty).map(({ name }) => Number(name)));
  const entries: { number: number; entry: Entry }[] = [];
  for (let next = claimed - 1; next > 0; ) {
    const numbers: number[] = [];
    for (; next > 0 && numbers.length < AT_ONCE.concurrency; next--)
      if (!claims.has(next)) numbers.push(next);
    const objects = await pMap(numbers, (number) => journal.get(nameOf(number)));
    for (const [index, number] of numbers.entries()) {
      const object = objects[index];
      if (!object) throw new Error(`Entry ${number} of a journal is missing.`);
      const entry = JSON.parse(object.toString()) as Entry;
      entries.unshift({ number, entry });
      if (entry.isWhole) return entries;
    }
  }
  return entries;
}

/** Deletes the entries before a whole one. */
export async function trim(journal: Bucket, whole: number): Promise<void> {
  const outdated = (await journal.list()).filter(({ name, isEmpty }) => !isEmpty && Number(name) < whole);
  await journal.delete(outdated.map(({ name }) => name));
}
