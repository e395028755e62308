import { setTimeout as sleep } from 'node:timers/promises';
import type { JsonObject, OutputOf, scratchSearch } from '@scratchwork/contracts';
import type { TestClient } from '@scratchwork/testing';

export type Found = OutputOf<typeof scratchSearch>;

export const MODES = ['hybrid', 'semantic', 'keyword'] as const;

export function search(client: TestClient, query: string, options: JsonObject = {}): Promise<Found> {
  return client.call<Found>('scratch_search', { query, ...options });
}

/** Each hit as `pad/cell`, or as `pad/` for the pad itself. */
export function places({ hits }: Found): string[] {
  return hits.map(({ scratch_id, cell_id }) => `${scratch_id}/${cell_id ?? ''}`);
}

export async function createPad(
  client: TestClient,
  scratch_id: string,
  metadata: JsonObject,
  texts: Record<string, string>,
): Promise<void> {
  const cells = Object.entries(texts).map(([cell_id, content]) => ({ cell_id, content, language: 'txt' }));
  await client.call('scratch_create', { scratch_id, metadata, cells });
}

/** Waits until the model answers and every cell has its vectors. The first run downloads the model. */
export async function untilIndexed(client: TestClient, options: JsonObject = {}): Promise<void> {
  const deadline = Date.now() + 280_000;
  for (;;) {
    const { mode, pending } = await search(client, 'anything', options);
    if (mode === 'hybrid' && pending === undefined) return;
    if (Date.now() > deadline)
      throw new Error(`Search is in ${mode} mode with ${pending ?? 0} cells pending.`);
    await sleep(100);
  }
}
