import { runService } from '@scratchwork/service-kit';
import { startKernelRunner } from './service.ts';

await runService('kernel-runner', startKernelRunner);
