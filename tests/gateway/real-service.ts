import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ServiceName } from '@scratchwork/contracts';
import { endpointVariables, ServiceClient } from '@scratchwork/service-kit';
import { commandEnvironment, programOf } from '@scratchwork/testing';
import { eventually } from './rig.ts';

/** A service's own process, for a rig's gateway to use. */
export async function startRealService(name: ServiceName, env = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'sw-service-'));
  const endpoint = { address: join(folder, 'service.sock'), secret: 'secret' };
  const variables = endpointVariables(name);
  const main = name === 'web' ? 'web/server' : `${name}/src`;
  const client = new ServiceClient(async () => endpoint);
  let exited;
  const service = {
    endpoint,
    client,
    child: undefined,
    async start() {
      service.child = spawn(process.execPath, [programOf(`apps/${main}/main.ts`)], {
        stdio: 'ignore',
        env: commandEnvironment({
          ...env,
          SCRATCHWORK_STORAGE_DIR: folder,
          [variables.address]: endpoint.address,
          [variables.secret]: endpoint.secret,
        }),
      });
      exited = once(service.child, 'exit');
      await eventually(async () => {
        const problem = await client.problem(name);
        if (problem) throw new Error(problem);
      });
    },
    async kill() {
      service.child.kill('SIGKILL');
      await exited;
    },
    stop: async () => {
      client.close();
      await service.kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await service.start();
  return service;
}
