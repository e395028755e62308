import { runService } from '@scratchwork/service-kit';
import { startPadService } from '../src/service.ts';
import { EAGER_TUNING } from './actions.ts';

await runService('scratch-store', (environment) => startPadService(environment, EAGER_TUNING));
