import { setTimeout as sleep } from 'node:timers/promises';
import type { OutputOf, scratchListCells } from '@scratchwork/contracts';
import { type Call, sdkClient } from '../harness/clients.ts';
import { freshNote, longText, randomFrom } from '../harness/notes.ts';
import { cellOf, untilIndexed } from '../harness/pads.ts';
import { peakBytes, residentBytes } from '../harness/processes.ts';
import { CELLS_PER_PAD, padId, settledBytes, startSeeded } from '../harness/seeded-store.ts';
import type { Suite } from '../harness/suite.ts';
import { judged, shown } from '../harness/table.ts';
import { median } from '../harness/timing.ts';

const MB = 1e6;
const VECTOR_BYTES = 384 * 4;
/** The longest piece that a large cell is cut into. Most are shorter, so this undercounts the vectors. */
const PIECE_BYTES = 400;

/** Leaves the store the size it was, so that any growth in memory is a leak. */
async function editSmallCells(call: Call, scratch_id: string, index: number): Promise<void> {
  await call('scratch_replace_cell', { scratch_id, index, cell: cellOf() });
  await call('scratch_read', { scratch_id });
  const { cell_id } = JSON.parse(await call('scratch_append_cell', { scratch_id, cell: cellOf() })) as {
    cell_id: string;
  };
  await call('scratch_delete_cell', { scratch_id, cell_id });
}

/** What the cells' text and vectors weigh, counted from what the product says it holds. */
async function liveBytes(call: Call, padIds: string[], largeBytes: number): Promise<number> {
  let total = 0;
  for (const scratch_id of padIds) {
    const { cells } = JSON.parse(await call('scratch_list_cells', { scratch_id })) as OutputOf<
      typeof scratchListCells
    >;
    for (const { content_bytes } of cells) {
      const vectors = content_bytes === largeBytes ? Math.ceil(content_bytes / PIECE_BYTES) : 1;
      total += content_bytes + vectors * VECTOR_BYTES;
    }
  }
  return total;
}

export const soak: Suite = {
  name: 'soak',
  about: "The store's memory over ten minutes of mixed calls with 5 MiB cells, then its size on disk.",
  onlyWhenNamed: true,
  async *measure(run) {
    const { stack, call, pads, cells } = await startSeeded(run, run.scaled(100_000), ['--history-age', '0']);
    const largeBytes = run.scaled(5 * 2 ** 20, 20_000);
    const random = randomFrom(4);
    const draw = (bound: number): number => Math.floor(random() * bound);
    const largeCell = (): object => ({ language: 'txt', content: longText(draw(1e9), largeBytes) });
    // The first large cell stays, and so gets embedded whole; the second is replaced again and again.
    await call('scratch_create', { scratch_id: 'large', cells: [largeCell(), largeCell()] });

    const pid = stack.pidOf('scratch-store');
    const duration = run.scaled(600_000, 10_000);
    const endAt = Date.now() + duration;
    const memory: number[] = [];
    const repeat = async (pause: number, step: (client: Call) => Promise<unknown>): Promise<void> => {
      const client = await sdkClient(stack);
      for (; Date.now() < endAt; await sleep(pause)) await step(client);
    };
    await Promise.all([
      ...Array.from({ length: 4 }, () =>
        repeat(50, (client) => editSmallCells(client, padId(draw(pads)), draw(CELLS_PER_PAD))),
      ),
      repeat(200, (client) => client('scratch_search', { query: freshNote().question })),
      repeat(2000, async (client) => {
        await client('scratch_replace_cell', { scratch_id: 'large', index: 1, cell: largeCell() });
        await client('scratch_read', { scratch_id: 'large', indices: [draw(2)] });
      }),
      repeat(1000, async () => memory.push(await residentBytes(pid))),
      repeat(Math.min(30_000, duration), async () =>
        run.say(`${shown((await residentBytes(pid)) / MB, ' MB')} resident`),
      ),
    ]);
    await untilIndexed(run, call);

    const conditions = `${shown(duration / 60_000)} minutes, ${shown(cells)} cells and two of ${shown(largeBytes / 2 ** 20)} MiB`;
    const peak = Math.max(...memory, await residentBytes(pid), await peakBytes(pid));
    yield judged("The store's peak memory in the soak", peak / MB, ['≤', 750, ' MB'], conditions);
    // The first quarter is left out, since caches fill then.
    const quarter = Math.floor(memory.length / 4);
    const [early, late] = [median(memory.slice(quarter, 2 * quarter)), median(memory.slice(-quarter))];
    const levels = `${shown(late / MB)} against ${shown(early / MB, ' MB')}`;
    yield judged(
      "The store's memory, last quarter of the soak over second",
      late / early,
      ['≤', 1.1, '×'],
      levels,
    );

    const disk = await settledBytes(stack.storageDir);
    const live = await liveBytes(
      call,
      ['large', ...Array.from({ length: pads }, (_, pad) => padId(pad))],
      largeBytes,
    );
    const sizes = `${shown(disk / MB)} against ${shown(live / MB, ' MB')}`;
    yield judged('Disk over live text and vectors, history off', disk / live, ['≤', 3, '×'], sizes);
  },
};
