import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { finishedFiles, writeFileDurably } from '@scratchwork/service-kit';
import { tokensOf } from '../../search/text/tokens.ts';
import type { Slice, WantedWords } from '../../store/search-index.ts';
import { checkedContent, withChecksum } from '../checksum.ts';

const NAME = 'recent';
/** Change it with the tokens, the slices or the table's columns. An index of any other format is rebuilt. */
const FORMAT = 2;
/** The epoch of a slice that has never had vectors. */
export const NO_EPOCH = -1;
/** Roughly the length of a chunk, each of which takes one row of the table. */
const CHARACTERS_PER_ROW = 400;

export interface StoredSlice extends Slice {
  /** `chunks` are valid only while the index's epoch equals this one. */
  epoch: number;
  chunks: Int16Array;
}

export interface RecentSlice extends StoredSlice {
  tokens: Int32Array;
}

/** All of an index that is not in its table. */
export interface IndexState {
  format: number;
  model?: number;
  dimensions?: number;
  /** Rises with each change of model. */
  epoch: number;
  /** A small space has no table. */
  table?: string;
  /** The number of vectors when their index was last built anew. */
  trainedVectors: number;
  /** How many removed slices may still have their text in the table's files. */
  removals: number;
  pads: Map<number, { version: number; order: Int32Array }>;
  /** Recent changes, which override the table's slices with the same key. Null marks a removal. */
  slices: Map<number, RecentSlice | null>;
}

export function emptyState(): IndexState {
  return { format: FORMAT, epoch: 0, trainedVectors: 0, removals: 0, pads: new Map(), slices: new Map() };
}

/** Throws if the file is damaged. */
export async function readState(folder: string): Promise<IndexState> {
  if (!(await finishedFiles(folder)).includes(NAME)) return emptyState();
  const state = deserialize(checkedContent(await readFile(join(folder, NAME)), NAME)) as IndexState;
  return state.format === FORMAT ? state : emptyState();
}

/** Writes the state as it is at the call. */
export function writeState(folder: string, state: IndexState): Promise<void> {
  return writeFileDurably(join(folder, NAME), withChecksum(serialize(state)));
}

export function recentSlice({ key, pad, cell, text, epoch, chunks }: StoredSlice): RecentSlice {
  // Copied, since a piece of a string would keep the whole cell alive.
  return { key, pad, cell, text: structuredClone(text), epoch, chunks, tokens: tokensOf(text) };
}

/** About how many rows of the table the slice takes. */
export function rowsFor(slice: Slice | null): number {
  return 1 + Math.floor((slice?.text.length ?? 0) / CHARACTERS_PER_ROW);
}

/** Scores a slice by the total weight of the wanted tokens that it has. Ties go to the shorter slice. */
export function wordScorer(wanted: readonly WantedWords[]): (slice: RecentSlice) => number {
  // Most slices have none of the tokens, and this tells so faster than a lookup of each.
  const mayBeWanted = new Uint8Array(1 << 12);
  const weights = new Map<number, number>();
  for (const { tokens, weight } of wanted) {
    for (const token of tokens) {
      mayBeWanted[token & 0xfff] = 1;
      weights.set(token, (weights.get(token) ?? 0) + weight / tokens.length);
    }
  }
  return ({ tokens }) => {
    let score = 0;
    for (let at = 0; at < tokens.length; at++) {
      const token = tokens[at] as number;
      if (mayBeWanted[token & 0xfff] && tokens.indexOf(token) === at) score += weights.get(token) ?? 0;
    }
    return score > 0 ? score + 1 / tokens.length : Number.NEGATIVE_INFINITY;
  };
}
