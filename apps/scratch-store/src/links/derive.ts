import { changedCells } from '../pads/cells.ts';
import type { Pad, PadLink, StoredCell } from '../pads/model.ts';
import type { SpaceStore } from '../store/pad-store.ts';
import { textsOf } from '../store/texts.ts';
import { distinct, identityOf } from './distinct.ts';
import { withNames } from './keys.ts';
import { linksInMetadata } from './metadata.ts';
import { linksInText } from './parse.ts';

// Derives a pad's links and names. Both engines call this as they store a pad, so that no write path can skip it.

export type BodyReader = Pick<SpaceStore, 'bodies'>;

/** Parses the links of these cells. Returns, by id, updated copies of the cells whose `links` changed. */
async function relinked(cells: readonly StoredCell[], bodies: BodyReader): Promise<Map<string, StoredCell>> {
  const changed = new Map<string, StoredCell>();
  for (const cell of cells) {
    const { id, language, content } = cell;
    const links = language === 'md' ? await linksInText((await textsOf(bodies, [content]))(content)) : [];
    if (links.length > 0 || cell.links)
      changed.set(id, { ...cell, links: links.length > 0 ? links : undefined });
  }
  return changed;
}

function linksOfPad({ cells, details }: Pad, earlier: readonly PadLink[], at: number): PadLink[] {
  const since = new Map(earlier.map((link) => [identityOf(link), link.since]));
  return distinct([...cells.flatMap(({ links = [] }) => links), ...linksInMetadata(details.other)])
    .filter(({ to }) => !to.startsWith('#'))
    .map((link) => ({ ...link, since: since.get(identityOf(link)) ?? at }));
}

/** The pad as it is to be stored in place of `before`. Only the cells that changed are parsed. */
export async function withLinks(pad: Pad, before: Pad | undefined, bodies: BodyReader): Promise<Pad> {
  const known = before?.head.links;
  const old = before && known ? before.cells : [];
  const { written, removed } = changedCells(old, pad.cells);
  const changed = await relinked(written, bodies);
  const cells = changed.size > 0 ? pad.cells.map((cell) => changed.get(cell.id) ?? cell) : pad.cells;
  const isUnchanged =
    changed.size + removed.length === 0 &&
    cells.length === old.length + written.length &&
    pad.details.other === before?.details.other;
  const links =
    known && isUnchanged
      ? known
      : linksOfPad({ ...pad, cells }, known ?? pad.head.links ?? [], pad.head.updatedAt);
  return { ...pad, cells, head: withNames({ ...pad.head, links }, before?.head, pad.details.other) };
}
