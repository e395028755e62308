import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { storeProcess } from './store-process.ts';

/** A real file system of 4 MiB, mounted in a namespace of its own so that no privilege is needed. */
async function smallDisk() {
  const path = await mkdtemp(join(tmpdir(), 'sw-disk-'));
  const script = 'mount -t tmpfs -o size=4m none "$1" && echo mounted && exec cat';
  const holder = spawn('unshare', ['--map-root-user', '--mount', 'sh', '-c', script, 'sh', path], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const isMounted = await Promise.race([
    once(holder.stdout, 'data').then(() => true),
    once(holder, 'close').then(() => false),
  ]);
  if (!isMounted) throw new Error('This test needs unprivileged user namespaces.');
  const ballast = `/proc/${holder.pid}/root${path}/ballast`;
  return {
    path,
    wrapper: ['nsenter', `--target=${holder.pid}`, '--user', '--mount', '--preserve-credentials'],
    fill: () => expect(writeFile(ballast, Buffer.alloc(5 << 20), { flag: 'a' })).rejects.toThrow('ENOSPC'),
    leaveLittle: () => writeFile(ballast, Buffer.alloc(3 << 20)),
    free: () => rm(ballast),
    async [Symbol.asyncDispose]() {
      holder.stdin.end();
      await once(holder, 'close');
      await rm(path, { recursive: true });
    },
  };
}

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
    const refusal = { code: 'CAPACITY_LIMIT_REACHED', message: expect.stringContaining('disk is full') };

    await disk.leaveLittle();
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
    await store.kill();
    await store.start();
    expect(await contents()).toEqual(stored);
  },
);
