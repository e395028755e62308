import { join } from 'node:path';
import { webAsset } from '@scratchwork/contracts';
import { implementTransfer, runService } from '@scratchwork/service-kit';
import { Pages } from './pages.ts';

await runService('web', () => {
  const pages = new Pages(join(import.meta.dirname, '../dist'));
  return { handlers: [], transfers: [implementTransfer(webAsset, (request) => pages.answer(request))] };
});
