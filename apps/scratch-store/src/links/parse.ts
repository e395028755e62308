import { setImmediate as nextTurn } from 'node:timers/promises';
import { mayHaveLinks } from '@scratchwork/markdown/links';
import { Tinypool } from 'tinypool';
import type { CellLink } from '../pads/model.ts';
import parseLinks from './parse-worker.ts';

/** Of a cell. The worst text of this length takes seconds, and hundreds of megabytes. */
export const MOST_PARSED_CHARACTERS = 1_000_000;
/** Prose of this length takes 2 ms, and the worst text 100. */
const CHARACTERS_PER_TURN = 25_000;

let pool: Tinypool | undefined;
let parsedInThisTurn = 0;

/** A text's links. However long or odd it is, other spaces' calls go on meanwhile. */
export async function linksInText(markdown: string): Promise<CellLink[]> {
  if (!mayHaveLinks(markdown)) return [];
  if (markdown.length > CHARACTERS_PER_TURN) {
    pool ??= new Tinypool({
      filename: new URL('./parse-worker.ts', import.meta.url).href,
      minThreads: 0,
      maxThreads: 2,
      idleTimeout: 30_000,
      // A thread that dies fails its own task.
    }).on('error', () => {});
    return pool.run(markdown.slice(0, MOST_PARSED_CHARACTERS));
  }
  parsedInThisTurn += markdown.length;
  if (parsedInThisTurn > CHARACTERS_PER_TURN) {
    parsedInThisTurn = 0;
    await nextTurn();
  }
  // Copied, since a slice would keep the whole text alive.
  return structuredClone(parseLinks(markdown));
}
