import { randomBytes } from 'node:crypto';
import { smallDisk } from '@scratchwork/testing';
import { expect, test } from 'vitest';
import { storeProcess } from './store-process.ts';

const refusal = { code: 'CAPACITY_LIMIT_REACHED', message: expect.stringContaining('disk is full') };

test.runIf(process.platform === 'linux')(
  'a full disk gives a clear error, and the store still opens, reads and recovers',
  async () => {
    await using disk = await smallDisk();
    await using store = await storeProcess(
      { storage_dir: disk.path, enable_semantic_search: false },
      disk.wrapper,
    );
    const call = store.as('ann');
    const stored = [];
    const append = async (content) => {
      await call('scratch_append_cell', { scratch_id: 'pad', cell: { language: 'txt', content } });
      stored.push(content);
    };
    const contents = async () =>
      (await call('scratch_read', { scratch_id: 'pad' })).scratchpad.cells.map(({ content }) => content);

    await disk.leave(1 << 20);
    await call('scratch_create', { scratch_id: 'pad' });
    const appendUntilFull = async () => {
      for (let count = 0; count < 1000; count++)
        await append(randomBytes(count % 2 ? 10 : 20_000).toString('base64'));
    };
    await expect(appendUntilFull()).rejects.toMatchObject(refusal);
    expect(stored.length).toBeGreaterThan(5);
    expect(await contents()).toEqual(stored);

    await store.kill();
    await disk.fill();
    await store.start();
    expect(await contents()).toEqual(stored);
    await expect(append('x'.repeat(2 << 20) + randomBytes(1 << 20).toString('base64'))).rejects.toMatchObject(
      refusal,
    );
    // Short enough to go straight into the journal, where a part of it fits.
    await expect(append('y'.repeat(16_000))).rejects.toMatchObject(refusal);

    await disk.free();
    await append('there is room again');
    // Its head fills more than the rest of the journal's last block.
    const metadata = { description: 'z'.repeat(20_000) };
    for (const scratch_id of ['old', 'next']) await call('scratch_create', { scratch_id, metadata });
    await call('scratch_delete', { scratch_id: 'old' });
    await disk.fill();
    await expect(call('scratch_delete', { scratch_id: 'next' })).rejects.toMatchObject({
      code: 'CAPACITY_LIMIT_REACHED',
      message: expect.stringContaining('disk is full'),
      hint: expect.stringContaining('permanent'),
    });
    expect(await call('purge_trash', {})).toEqual({ erased: 1 });
    await disk.free();
    await store.kill();
    await store.start();
    expect(await contents()).toEqual(stored);
  },
);
