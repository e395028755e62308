import { runService } from '@scratchwork/service-kit';
import { createValidationService } from './service.ts';

await runService('validation', ({ log }) => createValidationService(log));
