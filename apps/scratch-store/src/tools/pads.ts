import {
  authorOf,
  badArgument,
  bylineOf,
  scratchDelete,
  scratchList,
  scratchListTags,
  scratchUpdate,
} from '@scratchwork/contracts';
import { noEvictedPad, noSuchPad } from '../pad-turns.ts';
import { revised } from '../pads/cells.ts';
import { evictedWithId, namesakeWarnings } from '../pads/eviction.ts';
import { filtersOf } from '../pads/filters.ts';
import { removedKeys, retagged, withMetadata } from '../pads/metadata.ts';
import type { PadHead } from '../pads/model.ts';
import { entryInputs } from '../pads/schemas.ts';
import { changedAt, lastEvent } from '../pads/states.ts';
import { deletePads } from '../pads/trash.ts';
import { compareText, isoTime, type Page } from '../pads/views.ts';
import type { PadQuery, PadReader } from '../store/pad-store.ts';
import { checkDefinitions } from './checks.ts';
import { padTool } from './pad-tool.ts';
import { writePad } from './pad-write.ts';

const update = padTool(scratchUpdate, async (input, call) => {
  const { metadata = {} } = input;
  if (!input.metadata && !input.remove && !input.add_tags && !input.remove_tags)
    throw badArgument(['metadata'], 'give metadata, remove, add_tags or remove_tags.');
  const removed = removedKeys(metadata, input.remove);
  const schemas = entryInputs(metadata.schemas);
  const { reply } = await writePad(
    input,
    call,
    async () => {
      await checkDefinitions(schemas, call);
      return (pad, stamp) => ({
        pad: revised(retagged(withMetadata(pad, metadata, schemas, removed), input), stamp),
        written: [],
      });
    },
    metadata.namespace !== undefined || removed.has('namespace') ? 'space' : 'pad',
  );
  return reply;
});

const remove = padTool(
  scratchDelete,
  ({ scratch_id, evicted_at, permanent }, { space, signal, caller, settings }) =>
    space.turns.take(scratch_id, signal, (turn) =>
      turn.commit('space', async (transaction) => {
        const [live] =
          evicted_at === undefined ? await transaction.heads({ state: 'live', id: scratch_id }) : [];
        const doomed =
          live ??
          (await evictedWithId(transaction, scratch_id, evicted_at)) ??
          (evicted_at ? noEvictedPad(scratch_id, evicted_at) : noSuchPad(scratch_id));
        await deletePads(transaction, [doomed], { author: authorOf(caller), permanent }, settings);
        return { scratch_id, deleted: true, warnings: await namesakeWarnings(transaction, scratch_id) };
      }),
    ),
  'delete',
);

export async function pageOfHeads(
  pads: PadReader,
  query: PadQuery,
  { limit, offset }: { limit: number; offset: number },
): Promise<Page<PadHead>> {
  const [items, total] = await Promise.all([pads.heads({ ...query, limit, offset }), pads.count(query)]);
  return { items, total, next_offset: offset + limit < total ? offset + limit : undefined };
}

const list = padTool(scratchList, async (input, { store, caller }) => {
  const order = input.sort === 'updated' ? 'change' : 'id';
  const { items, ...totals } = await pageOfHeads(
    store,
    { ...filtersOf(input, caller), state: 'live', order },
    input,
  );
  const showsChange = input.detailed || order === 'change' || (input.since ?? input.author) !== undefined;
  const scratchpads = items.map((head) => ({
    scratch_id: head.id,
    title: head.title ?? null,
    description: head.description ?? null,
    cell_count: head.cellCount,
    ...(input.detailed && { namespace: head.namespace, tags: [...head.tags] }),
    ...(showsChange && { updated_at: isoTime(changedAt(head)), ...bylineOf(lastEvent(head).author) }),
  }));
  return { scratchpads, ...totals };
});

const listTags = padTool(scratchListTags, async ({ namespaces }, { store }) => {
  const heads = await store.heads({ state: 'live', namespaces });
  const union = (field: 'tags' | 'cellTags'): string[] =>
    [...new Set(heads.flatMap((head) => head[field]))].sort(compareText);
  return { scratchpad_tags: union('tags'), cell_tags: union('cellTags') };
});

export const padTools = [update, remove, list, listTags];
