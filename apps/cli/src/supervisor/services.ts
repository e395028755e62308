import { SERVICES, type ServiceName } from '@scratchwork/contracts';
import { type Endpoint, endpointFromEnvironment, endpointVariables } from '@scratchwork/service-kit';

interface ServiceEntry {
  /** The module that runs the service. */
  entryPoint: string;
  /** The only services whose address and secret it may learn. */
  peers: readonly ServiceName[];
}

export const SERVICE_TABLE: Readonly<Record<ServiceName, ServiceEntry>> = {
  'scratch-store': {
    entryPoint: import.meta.resolve('@scratchwork/scratch-store/main'),
    peers: ['embedding', 'validation'],
  },
  embedding: { entryPoint: import.meta.resolve('@scratchwork/embedding/main'), peers: [] },
  validation: { entryPoint: import.meta.resolve('@scratchwork/validation/main'), peers: [] },
};

/** The services that someone else runs, since the environment gives their address. */
export function externalEndpoints(): Map<ServiceName, Endpoint> {
  const external = SERVICES.filter((name) => process.env[endpointVariables(name).address]);
  return new Map(external.map((name) => [name, endpointFromEnvironment(name)]));
}
