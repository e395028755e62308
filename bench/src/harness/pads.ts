import { setTimeout as sleep } from 'node:timers/promises';
import type { OutputOf, scratchSearch } from '@scratchwork/contracts';
import { type Stack, startStack } from '@scratchwork/testing';
import { type Call, sdkClient } from './clients.ts';
import { type Engine, startEngine } from './engines.ts';
import { freshNote, type Note } from './notes.ts';
import type { Run } from './suite.ts';
import { shown } from './table.ts';

type SearchResult = OutputOf<typeof scratchSearch>;

export interface Product {
  stack: Stack;
  call: Call;
}

const NO_LIMITS = ['--max-scratchpads', '0', '--max-cells-per-pad', '0'];
const STALL_MS = 20 * 60_000;

export const SEARCH_OFF = ['--enable-semantic-search', 'false'];

/** The `scratchwork` command at its defaults, but for the limits on pads and cells. */
export async function startProduct(
  owner: AsyncDisposableStack,
  options: Parameters<typeof startStack>[0] = {},
  engine: Engine = 'lancedb',
): Promise<Product> {
  const { flags } = await startEngine(owner, engine);
  const stack = await startStack({ ...options, flags: [...NO_LIMITS, ...flags, ...(options.flags ?? [])] });
  owner.defer(() => stack.stop());
  return { stack, call: await sdkClient(stack) };
}

export function cellOf({ text }: Note = freshNote()): { language: string; content: string } {
  return { language: 'md', content: text };
}

/** Throws unless the model took part and found something, since a fallback would be a different measure. */
export async function hybridSearch(call: Call, query: string): Promise<SearchResult['hits']> {
  const reply = await call('scratch_search', { query });
  const { mode, hits } = JSON.parse(reply) as SearchResult;
  if (mode !== 'hybrid' || hits.length === 0) throw new Error(`A ${mode} search gave ${hits.length} hits.`);
  return hits;
}

/** Waits until the model is ready and every cell is searchable. */
export async function untilIndexed(run: Run, call: Call): Promise<void> {
  let progress = { state: '', at: Date.now() };
  for (let saidAt = Date.now(); ; await sleep(1000)) {
    const { mode, pending = 0 } = JSON.parse(
      await call('scratch_search', { query: 'cache' }),
    ) as SearchResult;
    if (mode === 'hybrid' && pending === 0) return;
    const state = mode === 'hybrid' ? `${shown(pending)} cells to embed` : 'waiting for the model';
    if (state !== progress.state) progress = { state, at: Date.now() };
    if (Date.now() - progress.at > STALL_MS) throw new Error(`Indexing has stalled: ${state}.`);
    if (Date.now() - saidAt < 30_000) continue;
    saidAt = Date.now();
    run.say(state);
  }
}
