import type { RecordOf } from '@scratchwork/contracts';
import type { Pad, StoredCell } from '../pads/model.ts';
import { isLive } from '../pads/states.ts';
import { bytesOfPacked, packChunks } from '../search/vectors.ts';
import type { Space } from '../space.ts';
import type { SearchIndex } from '../store/search-index.ts';

export type PadRecord = RecordOf<'pads'>;
type ArchivedCell = Extract<PadRecord, { type: 'cell' }>['cell'];
type Source = Pick<Space, 'store' | 'texts' | 'history'>;

/** Says how slices are cut, named and packed. Vectors in any other format are left out, and embedded again. */
export const SLICE_FORMAT = 'format1';

export async function* recordsOf(
  { texts, history }: Source,
  { head, details, cells, readers }: Pad,
): AsyncGenerator<PadRecord> {
  const withText = async ({ content, tags, links, ...cell }: StoredCell): Promise<ArchivedCell> => ({
    ...cell,
    tags: tags && [...tags],
    text: await texts.get(content),
  });
  const revisions = await history.upTo(head.uid, head.version);
  yield { type: 'pad', head, details, readers };
  for (const cell of cells) yield { type: 'cell', cell: await withText(cell) };
  for (const revision of revisions) {
    if ('cell' in revision) yield { type: 'revision', ...revision, cell: await withText(revision.cell) };
    else yield { type: 'metadata_revision', ...revision };
  }
}

/** Keeps the texts that are loaded from now on readable, until it is disposed of. */
function holdTexts({ store }: Source): Disposable {
  const { promise, resolve } = Promise.withResolvers<void>();
  void store.run('read', () => promise);
  return { [Symbol.dispose]: resolve };
}

/** A space as backup records. Each pad is as it was at one moment, and the vectors come last. */
export async function* exportSpace(
  source: Source,
  index: Pick<SearchIndex, 'allVectors'> | undefined,
): AsyncGenerator<PadRecord> {
  const { store } = source;
  for (const name of await store.namespaces()) yield { type: 'namespace', name };
  const liveIds = new Set<string>();
  for (const { uid } of await store.heads({ state: 'any', order: 'id' })) {
    using _texts = holdTexts(source);
    const pad = await store.pad(uid);
    if (!pad) continue;
    if (isLive(pad.head)) {
      // A pad can be restored under the id of one that was exported and then deleted.
      if (liveIds.has(pad.head.id)) continue;
      liveIds.add(pad.head.id);
    }
    yield* recordsOf(source, pad);
  }
  for await (const { key, model, chunks } of index?.allVectors() ?? [])
    yield {
      type: 'slice',
      format: SLICE_FORMAT,
      key,
      model,
      dimensions: chunks[0]?.vector.length,
      vectors: bytesOfPacked(packChunks(chunks)).toString('base64'),
    };
}
