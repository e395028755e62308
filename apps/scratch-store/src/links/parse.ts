import { setImmediate as nextTurn } from 'node:timers/promises';
import { mayHaveLinks } from '@scratchwork/markdown/links';
import { Tinypool } from 'tinypool';
import type { CellLink } from '../pads/model.ts';
import parseLinks from './parse-worker.ts';

/** Only this much of a cell is parsed for links. At worst that takes seconds, and hundreds of megabytes. */
export const MOST_PARSED_CHARACTERS = 1_000_000;
/** The most that is parsed in one turn of the event loop. That takes 2 ms for prose, and 100 ms at worst. */
const CHARACTERS_PER_TURN = 25_000;

let pool: Tinypool | undefined;
let parsedInThisTurn = 0;

/** Finds a text's links. A long text is parsed on another thread, so that it does not block other calls. */
export async function linksInText(markdown: string): Promise<CellLink[]> {
  if (!mayHaveLinks(markdown)) return [];
  if (markdown.length > CHARACTERS_PER_TURN) {
    pool ??= new Tinypool({
      filename: new URL('./parse-worker.ts', import.meta.url).href,
      minThreads: 0,
      maxThreads: 2,
      idleTimeout: 30_000,
      // A thread that dies rejects its own task, so the pool's error event needs no handling.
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
