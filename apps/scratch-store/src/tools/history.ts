import { badArgument, bylineOf, type OutputOf, scratchHistory } from '@scratchwork/contracts';
import { addressedCell } from '../pads/cells.ts';
import type { Pad, PadHead, Revision } from '../pads/model.ts';
import { briefOf, type RevisionBrief } from '../pads/revisions.ts';
import { cutText } from '../pads/text-edits.ts';
import { cellOutline, isoTime, metadataView, page } from '../pads/views.ts';
import { type PadCall, padTool } from './pad-tool.ts';
import { pageOfHeads } from './pads.ts';

type Output = Required<OutputOf<typeof scratchHistory>>;
type RevisionView = Output['revisions'][number];

function evictedView({ id, title, namespace, cellCount, evictedAt = 0 }: PadHead): Output['evicted'][number] {
  return {
    scratch_id: id,
    title: title ?? null,
    namespace,
    cell_count: cellCount,
    evicted_at: isoTime(evictedAt),
  };
}

function briefView({
  revision,
  cellId,
  change,
  at,
  author,
  writtenBy,
  preview,
}: RevisionBrief): RevisionView {
  return {
    revision,
    cell_id: cellId ?? null,
    change,
    at: isoTime(at),
    ...bylineOf(author),
    written_by: writtenBy?.principal,
    written_via: writtenBy?.via,
    preview,
  };
}

async function wholeView(revision: Revision, char_offset: number, { space }: PadCall): Promise<RevisionView> {
  const brief = briefView(briefOf(revision));
  if (!('cell' in revision)) return { ...brief, metadata: metadataView(revision.metadata) };
  const { index, language, validate, tags, metadata } = cellOutline(revision);
  const { content, truncated } = cutText(await space.texts.get(revision.cell.content), { char_offset });
  // The first part brings the schema, which may be too large to leave room for the rest.
  const json_schema = char_offset ? undefined : revision.cell.jsonSchema;
  return { ...brief, index, language, validate, json_schema, tags, metadata, truncated, content };
}

export async function revisionIn({ head }: Pad, number: number, { space }: PadCall): Promise<Revision> {
  const revision = await space.history.get(head.uid, number);
  if (revision) return revision;
  throw badArgument(['revision'], `the pad's history has no revision ${number}.`, {
    code: 'NOT_FOUND',
    hint: 'scratch_history lists those that are kept.',
  });
}

export const history = padTool(scratchHistory, async (input, call) => {
  const { scratch_id, cell_id, revision } = input;
  if (scratch_id === undefined) {
    if (cell_id !== undefined || revision !== undefined)
      throw badArgument(['scratch_id'], 'required when cell_id or revision is given.');
    const { items, ...totals } = await pageOfHeads(
      call.store,
      { state: 'evicted', order: 'eviction' },
      input,
    );
    return { evicted: items.map(evictedView), ...totals };
  }
  return call.space.turns.read(scratch_id, call.signal, async (pad) => {
    if (revision !== undefined) {
      const whole = await wholeView(await revisionIn(pad, revision, call), input.char_offset, call);
      if (cell_id !== undefined && cell_id !== whole.cell_id)
        throw badArgument(['revision'], `revision ${revision} is no change to that cell.`, {
          code: 'NOT_FOUND',
        });
      return { scratch_id, revisions: [whole], total: 1 };
    }
    const briefs = (await call.space.history.list(pad.head.uid)).filter(
      ({ cellId }) => cellId === (cell_id ?? cellId),
    );
    // A cell with no history must at least exist.
    if (cell_id !== undefined && briefs.length === 0) addressedCell(pad, { cell_id });
    const { items, ...totals } = page(briefs, input);
    return { scratch_id, revisions: items.map(briefView), ...totals };
  });
});
