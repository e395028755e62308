import { runService } from '@scratchwork/service-kit';
import { startPadService } from './service.ts';

await runService('scratch-store', startPadService);
