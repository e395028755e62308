import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { catalogue, listItems, purgeTrash, restoreItem, variableOf } from '@scratchwork/contracts';
import { endpointVariables, ServiceClient } from '@scratchwork/service-kit';
import { commandEnvironment, programOf } from '@scratchwork/testing';

const OPERATIONS = [
  ...catalogue,
  ...[listItems, restoreItem, purgeTrash].map((each) => each('scratch-store')),
];

/** The service as a process that nothing restarts, compacting all the time. `wrapper` is a command to run it under. */
export async function storeProcess(settings, wrapper = [], { starts = true } = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'sw-kill-'));
  const endpoint = { address: join(folder, 'socket'), secret: 'test' };
  const names = endpointVariables('scratch-store');
  const variables = Object.entries({ storage_dir: folder, ...settings }).map(([name, value]) => [
    variableOf(name),
    String(value),
  ]);
  const env = {
    ...Object.fromEntries(variables),
    [names.address]: endpoint.address,
    [names.secret]: endpoint.secret,
    PATH: process.env.PATH,
    NODE_COMPILE_CACHE: commandEnvironment().NODE_COMPILE_CACHE,
    SCRATCHWORK_SUPERVISED: '1',
  };
  const client = new ServiceClient(async () => endpoint);
  let child;
  let closed;
  const store = {
    log: '',
    as: (tenant) => (name, args) =>
      client.call(
        OPERATIONS.find((operation) => operation.name === name),
        args,
        { principal: tenant, tenant, requestId: '1' },
      ),
    async start() {
      const [command, ...args] = [
        ...wrapper,
        process.execPath,
        programOf('apps/scratch-store/test/eager-main.ts'),
      ];
      child = spawn(command, args, { env, stdio: ['ignore', 'inherit', 'pipe', 'ipc'] });
      child.stderr.on('data', (text) => {
        store.log += text;
      });
      closed = once(child, 'close');
      const isUp = await Promise.race([once(child, 'message').then(() => true), closed.then(() => false)]);
      if (!isUp) throw new Error(`The store did not start:\n${store.log}`);
    },
    async kill() {
      child.kill('SIGKILL');
      await closed;
    },
    async [Symbol.asyncDispose]() {
      await store.kill();
      client.close();
      await rm(folder, { recursive: true });
    },
  };
  if (starts) await store.start();
  return store;
}
