import { type OutputOf, scratchSearch, searchPads, ToolError } from '@scratchwork/contracts';
import { untilAborted } from '@scratchwork/service-kit';
import type { SearchInput } from '../search/searcher.ts';
import { type PadCall, padTool } from './pad-tool.ts';

async function search(
  input: SearchInput,
  { settings, space, signal }: PadCall,
): Promise<OutputOf<typeof searchPads>> {
  if (!space.isIndexed) {
    throw new ToolError('CONFIG_ERROR', 'Search is switched off on this server.', {
      hint: 'Use scratch_list with namespaces or tags, or ask the operator to set --enable-semantic-search.',
    });
  }
  const { searcher } = await untilAborted(space.search(), signal);
  const [{ hits, ...rest }, evicted] = await Promise.all([
    searcher.search(input, signal),
    input.withEvicted
      ? 0
      : space.store.count({ state: 'evicted', namespaces: input.namespaces, tags: input.tags }),
  ]);
  // A local model is named by its folder, since no result shows a path on the server.
  const found = {
    hits,
    embedder: settings.embedding_model.replace(/^(?:[~.]*|[A-Za-z]:)[/\\](?:.*[/\\])?(?=[^/\\])/, ''),
    ...rest,
  };
  if (evicted === 0) return found;
  // Unless this is said, no hit reads as "never written".
  const warning = `${evicted} evicted pad(s) were not searched. search_all searches them too, scratch_history lists them, and scratch_restore brings one back.`;
  return { ...found, warnings: [...(found.warnings ?? []), warning] };
}

const byCell = padTool(scratchSearch, search);
const byPad = padTool(searchPads, (input, call) =>
  search({ ...input, mode: 'hybrid', isByPad: true, withEvicted: true }, call),
);

export const searchTools = [byCell, byPad];
