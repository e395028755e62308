import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { DEFAULT_TENANT, embeddingStatus } from '@scratchwork/contracts';
import { endpointVariables, ServiceClient } from '@scratchwork/service-kit';
import { commandEnvironment, Log } from '@scratchwork/testing';
import { SERVICE_TABLE } from '../../../apps/cli/src/supervisor/services.ts';
import { temporaryFolder } from './suite.ts';

export const CALLER = { principal: DEFAULT_TENANT, tenant: DEFAULT_TENANT, requestId: 'bench' };

/** Starts one service by itself. A gateway that is given `variables` uses this service in place of its own. */
export async function startService(
  owner: AsyncDisposableStack,
  name: 'embedding' | 'scratch-store',
  settings: Record<string, string> = {},
): Promise<{ client: ServiceClient; variables: Record<string, string>; pid: number }> {
  const folder = owner.use(await temporaryFolder()).path;
  const endpoint = { address: join(folder, 'socket'), secret: randomUUID() };
  const names = endpointVariables(name);
  const variables = { [names.address]: endpoint.address, [names.secret]: endpoint.secret };
  const { entryPoint, nodeFlags = [], env } = SERVICE_TABLE[name];
  const child = spawn(process.execPath, [...nodeFlags, fileURLToPath(entryPoint)], {
    env: commandEnvironment({
      ...env,
      ...variables,
      SCRATCHWORK_STORAGE_DIR: folder,
      ...settings,
      SCRATCHWORK_LOG_LEVEL: 'debug',
    }),
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  const exited = once(child, 'close');
  const client = new ServiceClient(async () => endpoint);
  owner.defer(async () => {
    client.close();
    child.kill();
    await exited;
  });
  const log = new Log();
  if (child.stderr) log.follow(child.stderr);
  const listening = await Promise.race([log.waitFor('service.listening'), exited.then(() => undefined)]);
  if (!listening) throw new Error(`The ${name} service did not start:\n${log.tail()}`);
  return { client, variables, pid: child.pid as number };
}

export async function untilModelIsReady(client: ServiceClient): Promise<void> {
  for (; ; await sleep(200)) {
    const status = await client.call(embeddingStatus, {}, CALLER);
    if (status.state === 'ready') return;
    if (status.state === 'failed') throw new Error(status.reason);
  }
}
