import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { endpointVariables, ServiceClient } from '@scratchwork/service-kit';
import { commandEnvironment } from '@scratchwork/testing';
import { eventually } from './rig.ts';

/** A service's own process, for a rig's gateway to use. */
export async function startRealService(name: 'embedding' | 'scene-ops' | 'scratch-store' | 'web', env = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'sw-service-'));
  const endpoint = { address: join(folder, 'service.sock'), secret: 'secret' };
  const variables = endpointVariables(name);
  const main = name === 'web' ? 'web/server' : `${name}/src`;
  const child = spawn(
    process.execPath,
    [fileURLToPath(new URL(`../../apps/${main}/main.ts`, import.meta.url))],
    {
      stdio: 'ignore',
      env: commandEnvironment({
        ...env,
        SCRATCHWORK_STORAGE_DIR: folder,
        [variables.address]: endpoint.address,
        [variables.secret]: endpoint.secret,
      }),
    },
  );
  const exited = once(child, 'exit');
  const client = new ServiceClient(async () => endpoint);
  await eventually(async () => {
    const problem = await client.problem(name);
    if (problem) throw new Error(problem);
  });
  const stop = async () => {
    client.close();
    child.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true, force: true });
  };
  return { endpoint, client, child, stop };
}
