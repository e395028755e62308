import { type OutputOf, scratchSearch, searchPads, ToolError } from '@scratchwork/contracts';
import { untilAborted } from '@scratchwork/service-kit';
import { filtersOf, type PadFilters } from '../pads/filters.ts';
import { findLines } from '../search/lines/scan.ts';
import type { SearchInput, SearchOutput } from '../search/searcher.ts';
import { type PadCall, padTool } from './pad-tool.ts';

const MOST_RANKED_HITS = 50;

type Found = OutputOf<typeof searchPads>;

async function ranked(input: SearchInput, { space, signal }: PadCall): Promise<SearchOutput> {
  if (!space.isIndexed) {
    throw new ToolError('CONFIG_ERROR', 'Search is switched off on this server.', {
      hint: 'Use mode "exact" or "regex", which need no index, or ask the operator to set --enable-semantic-search.',
    });
  }
  const { searcher } = await untilAborted(space.search(), signal);
  return searcher.search(input, signal);
}

/** A local model is named by its folder, since no result shows a path on the server. */
function withEmbedder({ hits, ...rest }: SearchOutput, { settings }: PadCall): Found {
  const embedder = settings.embedding_model.replace(/^(?:[~.]*|[A-Za-z]:)[/\\](?:.*[/\\])?(?=[^/\\])/, '');
  return { hits, embedder, ...rest };
}

/** Warns that evicted pads were left out, so that finding nothing is not taken to mean "never written". */
async function evictionWarnings(filters: PadFilters, { store }: PadCall): Promise<string[]> {
  const evicted = await store.count({ ...filters, state: 'evicted' });
  if (evicted === 0) return [];
  return [
    `${evicted} evicted pad(s) were not searched. search_all searches them too, scratch_history lists them, and scratch_restore brings one back.`,
  ];
}

const byCell = padTool(scratchSearch, async (input, call) => {
  const { query, mode, offset, limit } = input;
  const filters = filtersOf(input, call.caller);
  const search = async (): Promise<SearchOutput> => {
    if (mode === 'exact' || mode === 'regex') {
      const wanted = { ...filters, query, isRegex: mode === 'regex', offset, limit };
      return { ...(await findLines(wanted, call.store, call.caller)), mode };
    }
    const found = await ranked({ ...filters, query, mode, limit: Math.min(MOST_RANKED_HITS, limit) }, call);
    return { ...found, hits: found.hits.slice(offset) };
  };
  const [found, more] = await Promise.all([search(), evictionWarnings(filters, call)]);
  const warnings = [...(found.warnings ?? []), ...more];
  return withEmbedder({ ...found, ...(warnings.length > 0 && { warnings }) }, call);
});

const byPad = padTool(searchPads, async (input, call) =>
  withEmbedder(await ranked({ ...input, mode: 'hybrid', isByPad: true, withEvicted: true }, call), call),
);

export const searchTools = [byCell, byPad];
