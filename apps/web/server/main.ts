import { runService } from '@scratchwork/service-kit';

await runService('web', () => ({ handlers: [] }));
