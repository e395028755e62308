import { join } from 'node:path';
import { webAsset } from '@scratchwork/contracts';
import { implementTransfer, runService } from '@scratchwork/service-kit';
import { chatStatus, chatTransfer } from './chat/service.ts';
import { Pages } from './pages.ts';

await runService('web', ({ settings, log }) => {
  const pages = new Pages(join(import.meta.dirname, '../dist'));
  return {
    handlers: [chatStatus(settings)],
    transfers: [implementTransfer(webAsset, (request) => pages.answer(request)), chatTransfer(settings, log)],
  };
});
