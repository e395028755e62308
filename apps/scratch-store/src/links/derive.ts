import { findLinks } from '@scratchwork/markdown/links';
import { batchesOf, changedCells } from '../pads/cells.ts';
import type { CellLink, Pad, PadLink, StoredCell } from '../pads/model.ts';
import type { SpaceStore } from '../store/pad-store.ts';
import { textsOf } from '../store/texts.ts';
import { withNames } from './names.ts';

// What both engines work out from a pad as they store it, so that no way of writing one can leave it out.

export type BodyReader = Pick<SpaceStore, 'bodies'>;

/** Different ones, in a pad. Every head is in memory, and is written whole. */
export const MOST_LINKS = 10_000;
const LONGEST_DESTINATION = 2000;

export const identityOf = ({ to, isEmbed }: CellLink): string => (isEmbed ? `!${to}` : ` ${to}`);

/** The first of each. */
export function distinct<Link extends CellLink>(links: readonly Link[]): Link[] {
  return [...Map.groupBy(links, identityOf).values()].slice(0, MOST_LINKS).flatMap(([first]) => first ?? []);
}

function linksIn(markdown: string): CellLink[] {
  const found = findLinks(markdown)
    .filter(({ destination }) => destination.length <= LONGEST_DESTINATION)
    .map(({ destination, isEmbed }): CellLink => ({ to: destination, isEmbed: isEmbed || undefined }));
  // Copied, since a slice would keep a huge text alive.
  return found.length > 0 ? structuredClone(distinct(found)) : [];
}

/** Those of these cells whose `links` must change, by id. */
async function relinked(cells: readonly StoredCell[], bodies: BodyReader): Promise<Map<string, StoredCell>> {
  const changed = new Map<string, StoredCell>();
  for (const batch of batchesOf(cells.map((cell, index) => ({ cell, index })))) {
    const textOf = await textsOf(
      bodies,
      batch.flatMap(({ cell }) => (cell.language === 'md' ? cell.content : [])),
    );
    for (const { cell } of batch) {
      const links = cell.language === 'md' ? linksIn(textOf(cell.content)) : [];
      if (links.length > 0 || cell.links)
        changed.set(cell.id, { ...cell, links: links.length > 0 ? links : undefined });
    }
  }
  return changed;
}

function linksOfCells(cells: readonly StoredCell[], earlier: readonly PadLink[], at: number): PadLink[] {
  const since = new Map(earlier.map((link) => [identityOf(link), link.since]));
  return distinct(cells.flatMap(({ links = [] }) => links))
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
  const isUnchanged = changed.size + removed.length === 0 && cells.length === old.length + written.length;
  const links =
    known && isUnchanged ? known : linksOfCells(cells, known ?? pad.head.links ?? [], pad.head.updatedAt);
  return { ...pad, cells, head: { ...withNames(pad.head, before?.head, pad.details.other), links } };
}
