import { scratchSearch, searchPads, ToolError } from '@scratchwork/contracts';
import { untilAborted } from '@scratchwork/service-kit';
import { padMatcher } from '../pads/filters.ts';
import type { SearchIndex } from '../search/search-index.ts';
import { type PadCall, padTool } from './pad-tool.ts';

function indexOf({ settings, tenant, signal }: PadCall): Promise<SearchIndex> {
  if (settings.enable_semantic_search) return untilAborted(tenant.index(), signal);
  throw new ToolError('CONFIG_ERROR', 'Search is switched off on this server.', {
    hint: 'Use scratch_list with namespaces or tags, or ask the operator to set --enable-semantic-search.',
  });
}

/** Evicted pads are not searched. Unless that is said, no hit reads as "never written". */
async function search(
  input: Parameters<SearchIndex['search']>[0],
  call: PadCall,
): ReturnType<SearchIndex['search']> {
  const found = await (await indexOf(call)).search(input, call.signal);
  const { length } = call.store.state.evicted().filter(padMatcher(input));
  if (length === 0) return found;
  const warning = `${length} evicted pad(s) were not searched. scratch_history lists them, and scratch_restore brings one back.`;
  return { ...found, warnings: [...(found.warnings ?? []), warning] };
}

const byCell = padTool(scratchSearch, search);
const byPad = padTool(searchPads, (input, call) => search({ ...input, mode: 'hybrid', isByPad: true }, call));

export const searchTools = [byCell, byPad];
