import { rejects } from 'node:assert';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

interface SmallDisk extends AsyncDisposable {
  /** Where it is mounted, for a command that `wrapper` runs. */
  path: string;
  /** The same folder as this process reaches it. */
  outside: string;
  wrapper: string[];
  fill(): Promise<void>;
  /** Takes up all but this many bytes of the room that is left. */
  leave(bytes: number): Promise<void>;
  free(): Promise<void>;
}

/** A real file system of 4 MiB, mounted in a namespace of its own so that no privilege is needed. */
export async function smallDisk(): Promise<SmallDisk> {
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
  const outside = `/proc/${holder.pid}/root${path}`;
  const [ballast, gap] = [join(outside, 'ballast'), join(outside, 'gap')];
  const fill = (): Promise<void> =>
    rejects(writeFile(ballast, Buffer.alloc(5 << 20), { flag: 'a' }), /ENOSPC/);
  return {
    path,
    outside,
    wrapper: ['nsenter', `--target=${holder.pid}`, '--user', '--mount', '--preserve-credentials'],
    fill,
    async leave(bytes) {
      await rm(ballast, { force: true });
      await writeFile(gap, Buffer.alloc(bytes));
      await fill();
      await rm(gap);
    },
    free: () => rm(ballast),
    async [Symbol.asyncDispose]() {
      holder.stdin.end();
      await once(holder, 'close');
      await rm(path, { recursive: true });
    },
  };
}
