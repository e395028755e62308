import { SERVICES, type ServiceName } from '@scratchwork/contracts';
import { type Endpoint, endpointFromEnvironment, endpointVariables } from '@scratchwork/service-kit';

interface ServiceEntry {
  /** The module that runs the service. */
  entryPoint: string;
  /** The only services whose address and secret it may learn. */
  peers: readonly ServiceName[];
  nodeFlags?: readonly string[];
  /** Defaults for variables that are read before any of the service's own code runs. */
  env?: Readonly<Record<string, string>>;
}

export const SERVICE_TABLE: Readonly<Record<ServiceName, ServiceEntry>> = {
  'scratch-store': {
    entryPoint: import.meta.resolve('@scratchwork/scratch-store/main'),
    peers: ['embedding', 'validation'],
    // By default V8 lets its heap grow fourfold between collections, and glibc keeps large freed blocks.
    nodeFlags: ['--max-semi-space-size=16', '--heap-growing-percent=30'],
    env: { MALLOC_MMAP_THRESHOLD_: '262144', MALLOC_ARENA_MAX: '2' },
  },
  embedding: { entryPoint: import.meta.resolve('@scratchwork/embedding/main'), peers: [] },
  validation: { entryPoint: import.meta.resolve('@scratchwork/validation/main'), peers: [] },
  'kernel-runner': { entryPoint: import.meta.resolve('@scratchwork/kernel-runner/main'), peers: [] },
  'scene-ops': { entryPoint: import.meta.resolve('@scratchwork/scene-ops/main'), peers: [] },
  web: { entryPoint: import.meta.resolve('@scratchwork/web/main'), peers: [] },
};

/** The services that someone else runs, since the environment gives their address. */
export function externalEndpoints(): Map<ServiceName, Endpoint> {
  const external = SERVICES.filter((name) => process.env[endpointVariables(name).address]);
  return new Map(external.map((name) => [name, endpointFromEnvironment(name)]));
}
