import { scratchSearch, searchPads, ToolError } from '@scratchwork/contracts';
import { untilAborted } from '@scratchwork/service-kit';
import type { SearchIndex } from '../search/search-index.ts';
import { type PadCall, padTool } from './pad-tool.ts';

function indexOf({ settings, tenant, signal }: PadCall): Promise<SearchIndex> {
  if (settings.enable_semantic_search) return untilAborted(tenant.index(), signal);
  throw new ToolError('CONFIG_ERROR', 'Search is switched off on this server.', {
    hint: 'Use scratch_list with namespaces or tags, or ask the operator to set --enable-semantic-search.',
  });
}

const byCell = padTool(scratchSearch, async (input, call) =>
  (await indexOf(call)).search(input, call.signal),
);

const byPad = padTool(searchPads, async (input, call) =>
  (await indexOf(call)).search({ ...input, mode: 'hybrid', isByPad: true }, call.signal),
);

export const searchTools = [byCell, byPad];
