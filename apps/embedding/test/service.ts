import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { embeddingStatus, embedPassages, embedQuery } from '@scratchwork/contracts';
import { endpointVariables, ServiceClient } from '@scratchwork/service-kit';
import { commandEnvironment, Log } from '@scratchwork/testing';
import { expect, vi } from 'vitest';

const CALLER = { principal: 'test', tenant: 'test', requestId: 'test' };

export const PATIENTLY = { timeout: 100_000, interval: 50 };

function decode(vector: string): Float32Array {
  return new Float32Array(new Uint8Array(Buffer.from(vector, 'base64')).buffer);
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  return Array.from(a).reduce((sum, value, index) => sum + value * b[index], 0);
}

/** Starts the real service as a process of its own. */
export async function startService(env: Record<string, string | undefined> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'sw-embedding-'));
  const endpoint = { address: join(folder, 'socket'), secret: 'secret' };
  const names = endpointVariables('embedding');
  const child = spawn(process.execPath, [fileURLToPath(new URL('../src/main.ts', import.meta.url))], {
    env: commandEnvironment({
      [names.address]: endpoint.address,
      [names.secret]: endpoint.secret,
      SCRATCHWORK_LOG_LEVEL: 'debug',
      ...env,
    }),
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  const exited = once(child, 'exit');
  const log = new Log();
  log.follow(child.stderr);
  await log.waitFor('service.listening');
  const client = new ServiceClient(async () => endpoint);
  const status = () => client.call(embeddingStatus, {}, CALLER);
  return {
    pid: child.pid,
    log,
    status,
    problem: () => client.problem('embedding'),
    async until(state: string) {
      await vi.waitFor(async () => expect(await status()).toMatchObject({ state }), PATIENTLY);
      return status();
    },
    query: async (text: string) => decode((await client.call(embedQuery, { text }, CALLER)).vector),
    async passages(texts: string[], options: { signal?: AbortSignal; onAccepted?: () => void } = {}) {
      const { passages } = await client.call(embedPassages, { texts }, { ...CALLER, ...options });
      return passages.map((chunks) => chunks.map((chunk) => ({ ...chunk, vector: decode(chunk.vector) })));
    },
    async [Symbol.asyncDispose]() {
      client.close();
      child.kill();
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
