import { cp, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { syncPath } from '@scratchwork/service-kit';
import { EDITION, notes } from './notes.ts';
import { cellOf, type Product, startProduct, untilIndexed } from './pads.ts';
import type { Run } from './suite.ts';

export const CELLS_PER_PAD = 100;

/** Longer than the quiet time after which the store tidies its tables. */
const QUIET_MS = 12_000;

export interface SeededProduct extends Product {
  pads: number;
  /** Cell `i` of pad `p` holds note `p * CELLS_PER_PAD + i`. */
  cells: number;
}

export function padId(pad: number): string {
  return `pad-${pad}`;
}

export function padOf(pad: number): { scratch_id: string; metadata: { title: string }; cells: object[] } {
  const content = notes(pad * CELLS_PER_PAD, CELLS_PER_PAD);
  return {
    scratch_id: padId(pad),
    metadata: { title: `Log ${pad}` },
    cells: content.map((entry) => cellOf(entry)),
  };
}

async function pathsUnder(folder: string): Promise<string[]> {
  // Compaction may remove a folder in the middle of the walk.
  const names = await readdir(folder, { recursive: true }).catch(() => readdir(folder, { recursive: true }));
  return names.map((name) => join(folder, name));
}

/** The bytes of all files under a storage directory, once they have stopped changing. */
export async function settledBytes(folder: string): Promise<number> {
  for (let previous = -1; ; await sleep(QUIET_MS)) {
    let bytes = 0;
    for (const path of await pathsUnder(folder)) {
      const entry = await stat(path).catch(() => undefined);
      if (entry?.isFile()) bytes += entry.size;
    }
    if (bytes === previous) return bytes;
    previous = bytes;
  }
}

/** Takes up where an interrupted seeding stopped. */
async function seed(run: Run, storageDir: string, pads: number): Promise<void> {
  await using owner = new AsyncDisposableStack();
  const { call } = await startProduct(owner, { storageDir });
  const { total } = JSON.parse(await call('scratch_list', { limit: 0 })) as { total: number };
  for (let pad = total; pad < pads; pad++) await call('scratch_create', padOf(pad));
  await untilIndexed(run, call);
  await settledBytes(storageDir);
}

/** Starts the product on a copy of a store of about `cells` indexed notes, so that the original can serve again. */
export async function startSeeded(
  run: Run,
  cells: number,
  flags: readonly string[] = [],
): Promise<SeededProduct> {
  const pads = Math.ceil(cells / CELLS_PER_PAD);
  const original = await run.seeded(`scratchwork-${cells}-${EDITION}`, (folder) => seed(run, folder, pads));
  const storageDir = await run.folder();
  await cp(original, storageDir, { recursive: true });
  // Left unwritten, the copy would slow the first commits that are measured.
  for (const path of await pathsUnder(storageDir)) await syncPath(path);
  const product = await startProduct(run, { storageDir, flags });
  await untilIndexed(run, product.call);
  return { ...product, pads, cells: pads * CELLS_PER_PAD };
}
