import { type OutputOf, readPadLinks } from '@scratchwork/contracts';
import { withLinks } from '../links/derive.ts';
import { distinct, identityOf, MOST_LINKS } from '../links/distinct.ts';
import { backlinksOf, namesFor, noteOldLinks, writtenIn } from '../links/graph.ts';
import { linksInMetadata } from '../links/metadata.ts';
import { folderOfPad } from '../links/names.ts';
import { MOST_PARSED_CHARACTERS } from '../links/parse.ts';
import type { PlacedCell } from '../pads/cells.ts';
import { bytesOf } from '../pads/content.ts';
import type { Pad, PadHead } from '../pads/model.ts';
import { isLive } from '../pads/states.ts';
import type { PadReader } from '../store/pad-store.ts';
import { cellsWithin } from './pad-reads.ts';
import { padTool } from './pad-tool.ts';

type Answer = OutputOf<typeof readPadLinks>;

const MOST_BACKLINKS = 5000;

function leadingTo(
  head: PadHead,
): Pick<Answer['links'][number], 'status' | 'kind' | 'id' | 'title' | 'evicted'> {
  const evicted = isLive(head) ? undefined : true;
  return { status: 'found', kind: 'pad', id: head.id, title: head.title ?? head.id, evicted };
}

async function linksIn(
  { head, details }: Pad,
  cells: readonly PlacedCell[],
  pads: PadReader,
): Promise<Answer['links']> {
  const links = distinct([
    ...cells.flatMap(({ cell }) => (cell.links ?? []).map((link) => ({ ...link, cell_id: cell.id }))),
    ...linksInMetadata(details.other).map((link) => ({ ...link, cell_id: null })),
  ]);
  const times = new Map(head.links?.map((link) => [identityOf(link), link.since]));
  const names = await namesFor(links, pads);
  return links.map((link) => {
    const { to, isEmbed, cell_id } = link;
    const since = times.get(identityOf(link)) ?? head.updatedAt;
    const written = { target: to, cell_id, embed: isEmbed, since };
    if (to.startsWith('#')) return { ...written, ...leadingTo(head), heading: to.split('#').at(-1)?.trim() };
    const match = names.find(writtenIn(head, { to, since }));
    if (!match) return { ...written, status: 'missing' };
    return { ...written, ...leadingTo(match.item), heading: match.heading, isOutdated: match.isOutdated };
  });
}

export const padLinks = padTool(readPadLinks, async (input, { space, store, signal, log }) => {
  const warnings: string[] = [];
  // Reading must work on a full disk.
  await noteOldLinks(store).catch((error: unknown) => {
    log.warn({ err: error, tenant_key: space.key }, 'links.note_failed');
    warnings.push('The links of older pads could not be stored, so backlinks and aliases may be missing.');
  });
  return space.turns.read(input.scratch_id, signal, async (stored) => {
    const pad = stored.head.links ? stored : await withLinks(stored, stored, store);
    const links = await linksIn(pad, cellsWithin(pad, input).slice(input.offset), store);
    const sources = await backlinksOf(pad.head, store);
    if (links.length === MOST_LINKS) warnings.push(`Only a pad's first ${MOST_LINKS} links are followed.`);
    if (
      pad.cells.some(
        ({ language, content }) => language === 'md' && bytesOf(content) > MOST_PARSED_CHARACTERS,
      )
    )
      warnings.push(`Only the links in a cell's first ${MOST_PARSED_CHARACTERS} characters are followed.`);
    if (sources.length > MOST_BACKLINKS)
      warnings.push(`${sources.length} pads link here. Those that changed last are given.`);
    const backlinks = sources.slice(0, MOST_BACKLINKS).map(({ head, links: theirs }) => ({
      scratch_id: head.id,
      title: head.title,
      namespace: head.namespace,
      embeds: theirs.every(({ isEmbed }) => isEmbed) ? theirs : undefined,
    }));
    return { folder: folderOfPad(pad.head), links, backlinks, warnings };
  });
});
