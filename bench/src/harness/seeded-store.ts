import { cp, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startEngine } from './engines.ts';
import { multiplySql } from './multiply.ts';
import { EDITION, notes } from './notes.ts';
import { cellOf, type Product, startProduct, untilIndexed } from './pads.ts';
import { execute } from './processes.ts';
import { readContents, restoreMadeUp } from './records.ts';
import type { Run } from './suite.ts';

export const CELLS_PER_PAD = 100;

/** A larger store would take hours to embed, and gets made-up vectors. */
const MOST_EMBEDDED = 100_000;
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

/** A storage directory of about `cells` indexed notes, which serves every run and must stay as it is. */
function seededFolder(run: Run, cells: number): Promise<string> {
  const pads = Math.ceil(cells / CELLS_PER_PAD);
  return run.seeded(`scratchwork-${cells}-${EDITION}`, async (folder) => {
    const mostEmbedded = run.scaled(MOST_EMBEDDED);
    if (cells > mostEmbedded) {
      const padIds = Array.from({ length: pads }, (_, pad) => padId(pad));
      await restoreMadeUp(
        folder,
        await readContents(await copyOfSeeded(run, mostEmbedded)),
        padIds,
        CELLS_PER_PAD,
      );
    }
    await seed(run, folder, pads);
  });
}

export async function copyOfSeeded(run: Run, cells: number): Promise<string> {
  const original = await seededFolder(run, cells);
  const copy = await run.folder();
  await cp(original, copy, { recursive: true });
  return copy;
}

/** Has the product move a seeded store into PostgreSQL. */
async function moveIn(run: Run, cells: number, flags: string[]): Promise<void> {
  await using owner = new AsyncDisposableStack();
  const { stack, call } = await startProduct(owner, { storageDir: await copyOfSeeded(run, cells), flags });
  const startedAt = Date.now();
  // The first call starts the store, and gives up long before the move ends.
  await call('scratch_list', { limit: 0 }).catch(() => undefined);
  while (!stack.logs.some(({ event }) => event === 'storage.moved_to_postgres')) {
    if (stack.logs.some(({ event }) => event === 'service.failed')) throw new Error('The move failed.');
    await sleep(1000);
  }
  run.say(`moved in ${Math.round((Date.now() - startedAt) / 1000)} s`);
  await untilIndexed(run, call);
}

/** A saved PostgreSQL of about `cells` indexed notes. */
async function seededPostgres(run: Run, cells: number): Promise<string> {
  const folder = await run.seeded(`postgres-${cells}-${EDITION}`, async (target) => {
    const mostEmbedded = run.scaled(MOST_EMBEDDED);
    const smaller = cells > mostEmbedded ? await seededPostgres(run, mostEmbedded) : undefined;
    await using owner = new AsyncDisposableStack();
    // With less memory than the graph takes, building it over a million vectors would last for hours.
    const { flags, postgres } = await startEngine(owner, 'postgres', smaller, {
      maintenance_work_mem: '2GB',
    });
    if (smaller) await postgres?.load(multiplySql(Math.ceil(cells / mostEmbedded)));
    else await moveIn(run, cells, flags);
    await postgres?.load('vacuum analyze');
    await postgres?.saveTo(join(target, 'data'));
  });
  return join(folder, 'data');
}

/** Starts the product on a copy of a store of about `cells` indexed notes, so that the original can serve again. */
export async function startSeeded(
  run: Run,
  cells: number,
  flags: readonly string[] = [],
): Promise<SeededProduct> {
  const pads = Math.ceil(cells / CELLS_PER_PAD);
  const isOnDisk = run.engine === 'lancedb';
  const storageDir = isOnDisk ? await copyOfSeeded(run, cells) : undefined;
  const engine = await startEngine(run, run.engine, isOnDisk ? undefined : await seededPostgres(run, cells));
  // Left unwritten, the copy would slow the first commits that are measured.
  await execute('sync', []);
  const product = await startProduct(run, { storageDir, flags: [...engine.flags, ...flags] });
  await untilIndexed(run, product.call);
  return { ...product, pads, cells: pads * CELLS_PER_PAD };
}
