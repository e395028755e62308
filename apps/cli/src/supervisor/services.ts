import { SERVICES, type ServiceName, type SettingName } from '@scratchwork/contracts';
import { type Endpoint, endpointFromEnvironment, endpointVariables } from '@scratchwork/service-kit';

interface ServiceEntry {
  /** The module that runs the service. */
  entryPoint: string;
  /** The only services whose address and secret it may learn. */
  peers: readonly ServiceName[];
  /** The only secret settings that it gets. */
  secrets?: readonly SettingName[];
  /** Variables that go only to the services that name them here. */
  variables?: readonly RegExp[];
  /** It may move stored data before it listens, so no limit on the time of its start would be safe. */
  mayStartSlowly?: boolean;
  nodeFlags?: readonly string[];
  /** Defaults for variables that are read before any of the service's own code runs. */
  env?: Readonly<Record<string, string>>;
}

const TRACING = /^(OTEL_|SCRATCHWORK_OTLP_)/;
/** By default V8 lets its heap grow fourfold between collections. */
const LEVEL_HEAP = ['--max-semi-space-size=16', '--heap-growing-percent=30'];

export const SERVICE_TABLE: Readonly<Record<ServiceName, ServiceEntry>> = {
  'scratch-store': {
    entryPoint: import.meta.resolve('@scratchwork/scratch-store/main'),
    peers: ['embedding', 'validation'],
    secrets: ['database_url'],
    mayStartSlowly: true,
    variables: [TRACING],
    nodeFlags: LEVEL_HEAP,
    // By default glibc keeps large freed blocks, and LanceDB warns of each partition that gets no new vector.
    env: { MALLOC_MMAP_THRESHOLD_: '262144', MALLOC_ARENA_MAX: '2', LANCEDB_LOG: 'error' },
  },
  embedding: {
    entryPoint: import.meta.resolve('@scratchwork/embedding/main'),
    peers: [],
    variables: [TRACING],
  },
  validation: {
    entryPoint: import.meta.resolve('@scratchwork/validation/main'),
    peers: [],
    variables: [TRACING],
  },
  'kernel-runner': {
    entryPoint: import.meta.resolve('@scratchwork/kernel-runner/main'),
    peers: [],
    secrets: ['jupyter_token', 'jupyterhub_token'],
  },
  'scene-ops': {
    entryPoint: import.meta.resolve('@scratchwork/scene-ops/main'),
    peers: [],
    secrets: ['database_url', 'redis_url'],
    variables: [TRACING],
  },
  web: {
    entryPoint: import.meta.resolve('@scratchwork/web/main'),
    peers: [],
    secrets: ['ai_api_key'],
    variables: [TRACING],
    nodeFlags: LEVEL_HEAP,
  },
};

/** The services that someone else runs, since the environment gives their address. */
export function externalEndpoints(): Map<ServiceName, Endpoint> {
  const external = SERVICES.filter((name) => process.env[endpointVariables(name).address]);
  return new Map(external.map((name) => [name, endpointFromEnvironment(name)]));
}
