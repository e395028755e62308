// Usage: start.js NAME [ARGUMENTS]. Becomes the gateway or a service, with its secrets and the supervisor's tuning.
import { fileURLToPath } from 'node:url';
import { SERVICES } from '@scratchwork/contracts';
import { endpointVariables } from '@scratchwork/service-kit';
import { SERVICE_TABLE } from '../../apps/cli/src/supervisor/services.ts';
import { withSecrets } from './secrets.ts';

function become(entryPoint: string, nodeFlags: readonly string[], env: NodeJS.ProcessEnv): void {
  // Node flags and the allocator's variables count only at a process's start.
  const args = [process.execPath, ...nodeFlags, fileURLToPath(entryPoint), ...process.argv.slice(3)];
  process.execve?.(process.execPath, args, withSecrets(env));
}

const name = process.argv[2];
const service = SERVICES.find((one) => one === name);
if (service) {
  const { entryPoint, nodeFlags = [], env } = SERVICE_TABLE[service];
  const address = `http://${process.env.SCRATCHWORK_HTTP_HOST}:${process.env.PORT}`;
  become(entryPoint, nodeFlags, { ...env, ...process.env, [endpointVariables(service).address]: address });
} else if (name === 'gateway') {
  become(import.meta.resolve('../../apps/cli/src/main.ts'), [], process.env);
} else {
  console.error(`Name what to start: gateway, ${SERVICES.join(', ')}.`);
  process.exitCode = 2;
}
