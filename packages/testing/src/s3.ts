import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { mkdir, mkdtempDisposable, readdir, readFile, rename, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { cacheDirectory, removeSocket } from '@scratchwork/service-kit';

const BUCKET = 'pads';
const ACCESS_KEY = 'test-access-key';
const SECRET_KEY = 'test-secret-key';
/** Each listens on a port of its own, in this order, and for gRPC on one that is `GRPC_OFFSET` higher. */
const PARTS = ['s3', 'filer', 'volume', 'master'];
const GRPC_OFFSET = 10_000;

/** Debian has no SeaweedFS, so one that is not installed comes from conda-forge. */
async function findWeed(): Promise<string> {
  const cached = join(cacheDirectory(), 'test-weed');
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'weed'));
  const found = process.env.WEED || [...onPath, cached].find((path) => existsSync(path));
  if (found) return found;
  await mkdir(cacheDirectory(), { recursive: true });
  await using work = await mkdtempDisposable(`${cached}-`);
  const prefix = join(work.path, 'prefix');
  const words = ['create', '-qy', '-p', prefix, '-c', 'conda-forge', 'seaweedfs>=4.18'];
  await promisify(execFile)('micromamba', words).catch((cause: unknown) => {
    throw new Error('These tests need SeaweedFS. Install it or micromamba, or set WEED to its path.', {
      cause,
    });
  });
  await rename(join(prefix, 'bin', 'weed'), cached);
  return cached;
}

async function isFree(port: number): Promise<boolean> {
  const probe = createServer().listen(port, '127.0.0.1');
  try {
    await once(probe, 'listening');
  } catch {
    return false;
  }
  await once(probe.close(), 'close');
  return true;
}

/** The S3 part assumes the offset whatever its flags say, so the system cannot be left to choose. */
async function freePorts(): Promise<number[]> {
  for (;;) {
    const first = randomInt(12_000, 22_000);
    const ports = PARTS.map((_, index) => first + index);
    const checks = ports.flatMap((port) => [isFree(port), isFree(port + GRPC_OFFSET)]);
    if ((await Promise.all(checks)).every(Boolean)) return ports;
  }
}

/** A SeaweedFS of the test's own on loopback, with one bucket. */
export class TestS3 {
  readonly endpoint: string;
  readonly #ports: number[];
  readonly #folder = mkdtempSync(join(tmpdir(), 'sw-s3-'));
  #server: ChildProcess | undefined;

  constructor(ports: number[]) {
    this.#ports = ports;
    this.endpoint = `http://127.0.0.1:${ports[0]}`;
  }

  /** The settings of a store under this prefix of the bucket. */
  settings(prefix: string): Record<string, string> {
    return {
      storage_uri: `s3://${BUCKET}/${prefix}`,
      s3_endpoint: this.endpoint,
      s3_access_key_id: ACCESS_KEY,
      s3_secret_access_key: SECRET_KEY,
    };
  }

  async start(): Promise<void> {
    const config = join(this.#folder, 's3.json');
    const credentials = [{ accessKey: ACCESS_KEY, secretKey: SECRET_KEY }];
    writeFileSync(
      config,
      JSON.stringify({ identities: [{ name: 'test', credentials, actions: ['Admin'] }] }),
    );
    const options = {
      ...Object.fromEntries(PARTS.map((part, index) => [`${part}.port`, this.#ports[index]])),
      ip: '127.0.0.1',
      dir: this.#folder,
      s3: true,
      's3.config': config,
      's3.port.iceberg': 0,
      's3.localSocket': join(this.#folder, 's3.sock'),
      'filer.localSocket': join(this.#folder, 'filer.sock'),
      'master.peers': 'none',
      'master.telemetry': false,
      'master.volumeSizeLimitMB': 1024,
      'volume.max': 64,
      'volume.minFreeSpace': 0,
    };
    const words = Object.entries(options).map(([name, value]) => `-${name}=${value}`);
    const server = spawn(await findWeed(), ['-logtostderr', 'server', ...words], {
      cwd: this.#folder,
      env: { WEED_MASTER_VOLUME_GROWTH_COPY_1: '1' },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    this.#server = server;
    let output = '';
    server.stderr.on('data', (chunk: Buffer) => {
      output = (output + chunk.toString()).slice(-4000);
    });
    await once(server, 'spawn');
    // The first write makes a volume. A master that has one then holds back writes until it is 15 s old.
    for (let writes = 0; writes < 2; await sleep(100)) {
      if (server.exitCode !== null) throw new Error(`SeaweedFS did not start:\n${output}`);
      if (await this.#takesWrite()) writes++;
    }
  }

  /** Makes an object under the prefix of each file in the folder. */
  async upload(folder: string, prefix: string): Promise<void> {
    for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
      if (!entry.isFile()) continue;
      const path = join(entry.parentPath, entry.name);
      const url = this.#filerUrl(`${prefix}/${relative(folder, path)}`);
      const answer = await fetch(url, { method: 'PUT', body: await readFile(path) });
      if (!answer.ok) throw new Error(`SeaweedFS refused ${path}: ${await answer.text()}`);
    }
  }

  async stop(): Promise<void> {
    const server = this.#server;
    this.#server = undefined;
    if (server?.kill('SIGKILL')) await once(server, 'close');
    await rm(this.#folder, { recursive: true, force: true });
    for (const [index, port] of this.#ports.entries())
      await removeSocket(`/tmp/seaweedfs-${PARTS[index]}-grpc-${port + GRPC_OFFSET}.sock`);
  }

  /** A file put through the filer makes the bucket, and needs no signature. */
  #filerUrl(key: string): string {
    return `http://127.0.0.1:${this.#ports[1]}/buckets/${BUCKET}/${key}`;
  }

  async #takesWrite(): Promise<boolean> {
    const answers = (url: string, init?: RequestInit): Promise<boolean> =>
      fetch(url, init).then(
        ({ ok }) => ok,
        () => false,
      );
    return (
      (await answers(`${this.endpoint}/healthz`)) &&
      (await answers(this.#filerUrl('ready'), { method: 'PUT', body: new Uint8Array(100_000) }))
    );
  }
}

export async function startS3(): Promise<TestS3> {
  const s3 = new TestS3(await freePorts());
  try {
    await s3.start();
  } catch (error) {
    await s3.stop();
    throw error;
  }
  return s3;
}
