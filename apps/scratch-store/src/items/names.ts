import { badArgument, bylineOf, type Item, type ItemName, quote, scratchRead } from '@scratchwork/contracts';
import type { PadHead } from '../pads/model.ts';
import { isLive, lastEvent } from '../pads/states.ts';
import { isoTime } from '../pads/views.ts';
import type { PadQuery, PadReader } from '../store/pad-store.ts';

// Pads as the item operations name and show them.

const PadId = scratchRead.input.shape.scratch_id;

export function noSuchItem({ kind, id }: ItemName): never {
  throw badArgument(['id'], `there is no ${kind} ${quote(id)}.`, {
    code: 'NOT_FOUND',
    hint: 'list_work shows what there is. One that is evicted or in the trash needs restore_work first.',
  });
}

/** The pads with this id, newest first. The id may be any text here, and an invalid one must not reach an engine. */
export async function padsNamed(
  pads: PadReader,
  { kind, id }: ItemName,
  query: PadQuery,
): Promise<PadHead[]> {
  return kind === 'pad' && PadId.safeParse(id).success ? pads.heads({ ...query, id, order: 'change' }) : [];
}

export async function livePad(pads: PadReader, name: ItemName): Promise<PadHead> {
  return (await padsNamed(pads, name, { state: 'live' }))[0] ?? noSuchItem(name);
}

/** The version string of a pad that is evicted or in the trash: the time at which that happened. */
export function versionOf(head: PadHead): string {
  return isoTime(lastEvent(head).at);
}

export function itemOf(head: PadHead): Item {
  const { at, author } = lastEvent(head);
  return {
    kind: 'pad',
    id: head.id,
    title: head.title ?? head.id,
    updated_at: isoTime(at),
    ...bylineOf(author),
    version: isLive(head) ? undefined : versionOf(head),
  };
}

/** The answer to a restore or an import. */
export function arrivalOf(
  head: PadHead,
  evicted: readonly string[],
  notes: readonly string[] = [],
): { item: Item; warnings?: string[] } {
  const warnings = [
    ...notes,
    ...evicted.map((id) => `The pad ${quote(id)} was evicted to make room. restore_work brings it back.`),
  ];
  return { item: itemOf(head), warnings: warnings.length > 0 ? warnings : undefined };
}
