// A gateway on stdio in front of the scripted service, whose address is in the environment.
import { startGateway } from '@scratchwork/gateway';
import { createLogger, endpointFromEnvironment, loadSettings } from '@scratchwork/service-kit';

const gateway = await startGateway({
  settings: loadSettings({ flags: JSON.parse(process.argv[2] ?? '{}'), env: {} }).settings,
  locate: async (service) => endpointFromEnvironment(service),
  log: createLogger('gateway'),
  version: '1.2.3',
});
await gateway.closed;
process.exit(0);
