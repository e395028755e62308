import { type RecordOf, ToolError } from '@scratchwork/contracts';
import type { Emit } from '@scratchwork/service-kit';
import type { Pad, StoredCell } from '../pads/model.ts';
import type { Tenant } from '../tenants.ts';

type ArchivedCell = Extract<RecordOf<'pads'>, { type: 'cell' }>['cell'];

async function exportPad(
  tenant: Tenant,
  { head, details, cells, readers }: Pad,
  emit: Emit<'pads'>,
): Promise<void> {
  const { store } = tenant;
  const withText = async ({ content, tags, ...cell }: StoredCell): Promise<ArchivedCell> => ({
    ...cell,
    tags: tags && [...tags],
    text: await store.textOf(content),
  });
  const revisions = await store.history.upTo(head.uid, head.version);
  await emit({ type: 'pad', head, details, readers });
  for (const cell of cells) await emit({ type: 'cell', cell: await withText(cell) });
  for (const revision of revisions) {
    if ('cell' in revision)
      await emit({ type: 'revision', ...revision, cell: await withText(revision.cell) });
    else await emit({ type: 'metadata_revision', ...revision });
  }
}

/** Each pad is as it was at one moment. `current` is asked before each, which keeps a shard's lease in use. */
export async function exportPads(
  current: () => Promise<Tenant>,
  hasIndex: boolean,
  emit: Emit<'pads'>,
): Promise<void> {
  const tenant = await current();
  const { store } = tenant;
  const [names, uids] = [[...store.state.namespaces.keys()], [...store.state.heads.keys()]];
  for (const name of names) await emit({ type: 'namespace', name });
  const liveIds = new Set<string>();
  for (const uid of uids) {
    if ((await current()) !== tenant)
      throw new ToolError('UNAVAILABLE', 'A tenant moved to another shard.', { hint: 'Try again.' });
    await store.holding(async () => {
      const pad = await store.state.pad(uid);
      if (!pad) return;
      if (pad.head.evictedAt === undefined) {
        // An evicted pad can come back under the id of one that was exported and then deleted.
        if (liveIds.has(pad.head.id)) return;
        liveIds.add(pad.head.id);
      }
      await exportPad(tenant, pad, emit);
      if (hasIndex) for await (const slice of (await tenant.index()).archive.slicesOf(uid)) await emit(slice);
    });
  }
}
