import {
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
import { padMatcher } from '../pads/filters.ts';
import { removedKeys, withMetadata } from '../pads/metadata.ts';
import { entryInputs } from '../pads/schemas.ts';
import { compareText, isoTime, page } from '../pads/views.ts';
import { checkDefinitions } from './checks.ts';
import { padTool } from './pad-tool.ts';
import { writePad } from './pad-write.ts';

const update = padTool(scratchUpdate, async (input, call) => {
  const { metadata = {} } = input;
  if (!input.metadata && !input.remove) throw badArgument(['metadata'], 'give metadata, remove or both.');
  const removed = removedKeys(metadata, input.remove);
  const schemas = entryInputs(metadata.schemas);
  const { reply } = await writePad(input, call, async () => {
    await checkDefinitions(schemas, call);
    return (pad, stamp) => ({
      pad: revised(withMetadata(pad, metadata, schemas, removed), stamp),
      written: [],
    });
  });
  return reply;
});

const remove = padTool(
  scratchDelete,
  ({ scratch_id, evicted_at }, { tenant, signal }) =>
    tenant.turns.take(scratch_id, signal, (turn) =>
      turn.commit((draft) => {
        const live = evicted_at === undefined ? draft.find(scratch_id) : undefined;
        const doomed = live ?? evictedWithId(draft, scratch_id, evicted_at);
        draft.purge(doomed ?? (evicted_at ? noEvictedPad(scratch_id, evicted_at) : noSuchPad(scratch_id)));
        return { scratch_id, deleted: true, warnings: namesakeWarnings(draft, scratch_id) };
      }),
    ),
  { erases: true },
);

const list = padTool(scratchList, (input, { store }) => {
  const heads = store.heads().filter(padMatcher(input));
  const { items, ...totals } = page(
    heads.sort((a, b) => compareText(a.id, b.id)),
    input,
  );
  const scratchpads = items.map(
    ({ id, title = null, description = null, cellCount, namespace, tags, updatedAt, author }) => ({
      scratch_id: id,
      title,
      description,
      cell_count: cellCount,
      ...(input.detailed && {
        namespace,
        tags: [...tags],
        updated_at: isoTime(updatedAt),
        ...bylineOf(author),
      }),
    }),
  );
  return { scratchpads, ...totals };
});

const listTags = padTool(scratchListTags, (input, { store }) => {
  const heads = store.heads().filter(padMatcher(input));
  const union = (field: 'tags' | 'cellTags'): string[] =>
    [...new Set(heads.flatMap((head) => head[field]))].sort(compareText);
  return { scratchpad_tags: union('tags'), cell_tags: union('cellTags') };
});

export const padTools = [update, remove, list, listTags];
