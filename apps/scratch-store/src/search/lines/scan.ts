import { badArgument, type SearchHit } from '@scratchwork/contracts';
import type { CallContext } from '@scratchwork/service-kit';
import { bytesOf } from '../../pads/content.ts';
import type { PadFilters } from '../../pads/filters.ts';
import type { Content, Pad, PadHead } from '../../pads/model.ts';
import { isLive } from '../../pads/states.ts';
import type { SpaceStore } from '../../store/pad-store.ts';
import { textsOf } from '../../store/texts.ts';
import { documentsOf, PAD_ITSELF } from '../documents.ts';
import { hitOf } from '../hits.ts';
import { matchApart } from './match-pool.ts';

// The modes `exact` and `regex`. They read the pads themselves and no index, so they are never behind a write.

interface LineSearch extends PadFilters {
  query: string;
  isRegex: boolean;
  offset: number;
  limit: number;
}

interface Source {
  head: PadHead;
  cell: string;
  content: Content;
}

const LONGEST_QUERY = 2000;
const HEADS_AT_ONCE = 1000;
const PADS_AT_ONCE = 8;
const BATCH = { bytes: 1024 * 1024, sources: 250 };
/**
 * Metadata keys in which an import keeps parts of the original file. They go stale as the pad changes, so they are not
 * searched.
 */
const KEPT_FOR_EXPORT = new Set(['front_matter', 'ipynb']);

async function* padsById(store: SpaceStore, filters: PadFilters, signal: AbortSignal): AsyncGenerator<Pad> {
  let afterId: string | undefined;
  do {
    const heads = await store.heads({
      ...filters,
      state: 'live',
      order: 'id',
      afterId,
      limit: HEADS_AT_ONCE,
    });
    afterId = heads[HEADS_AT_ONCE - 1]?.id;
    while (heads.length > 0) {
      signal.throwIfAborted();
      const pads = await Promise.all(heads.splice(0, PADS_AT_ONCE).map(({ uid }) => store.pad(uid)));
      for (const pad of pads) if (pad && isLive(pad.head)) yield pad;
    }
  } while (afterId !== undefined);
}

/** A note's front matter is part of what people grep, so each of a pad's own keys is a line: `status: draft`. */
function metadataLines({ details }: Pad): string {
  return Object.entries(details.other)
    .filter(([key]) => !KEPT_FOR_EXPORT.has(key))
    .map(([key, value]) => `${key}: ${typeof value === 'string' ? value : JSON.stringify(value)}`)
    .join('\n');
}

/** The last batch may be empty, so that a bad pattern is refused even where there is nothing to search. */
async function* inBatches(pads: AsyncIterable<Pad>): AsyncGenerator<Source[]> {
  const batch: Source[] = [];
  let bytes = 0;
  for await (const pad of pads) {
    const text = metadataLines(pad);
    const ofMetadata = text ? [{ id: PAD_ITSELF, content: { text } }] : [];
    for (const { id: cell, content } of [...ofMetadata, ...documentsOf(pad)]) {
      batch.push({ head: pad.head, cell, content });
      bytes += bytesOf(content);
      if (bytes < BATCH.bytes && batch.length < BATCH.sources) continue;
      yield batch.splice(0);
      bytes = 0;
    }
  }
  yield batch;
}

/** One page of the matching lines, by pad id, then by cell, then by line. */
export async function findLines(
  { query, isRegex, offset, limit, ...filters }: LineSearch,
  store: SpaceStore,
  caller: CallContext,
): Promise<{ hits: SearchHit[]; next_offset?: number }> {
  if (query.length > LONGEST_QUERY)
    throw badArgument(['query'], `must have at most ${LONGEST_QUERY} characters.`);
  if (query.includes('\n'))
    throw badArgument(['query'], 'must be one line, since each line is matched by itself.');
  const hits: SearchHit[] = [];
  let skip = offset;
  for await (const batch of inBatches(padsById(store, filters, caller.signal))) {
    const contents = batch.map(({ content }) => content);
    const texts = contents.map(await textsOf(store, contents));
    // One more than the page holds tells whether another follows.
    const take = limit + 1 - hits.length;
    const { skipped, lines } = await matchApart({ query, isRegex, texts, skip, take }, caller);
    skip -= skipped;
    for (const { index, ...found } of lines) {
      const { head, cell } = batch[index] as Source;
      hits.push(hitOf(head, cell, { score: 1, ...found }));
    }
    if (hits.length > limit) return { hits: hits.slice(0, limit), next_offset: offset + limit };
  }
  return { hits };
}
