import {
  type Backlink,
  findLinkedItems,
  type InputOf,
  ITEM_STORES,
  type ItemKind,
  largestPassing,
  type OutputOf,
  type PadLink,
  readPadLinks,
  scratchRead,
} from '@scratchwork/contracts';
import { type ComposedCall, compose } from '../mcp/composed.ts';
import { partialFailure } from './every-space.ts';
import { TOOLS_OF } from './kinds.ts';

// `scratch_read` with `include_links`. The pad store knows the links between pads, and the other stores are asked for the rest.

type Lookup = ReturnType<typeof findLinkedItems>;
type LinkQuery = InputOf<Lookup>['links'][number];
type Stored = OutputOf<typeof readPadLinks>;

interface Links {
  links: PadLink[];
  backlinks: Backlink[];
  warnings: string[];
}

interface Answer {
  found: Map<LinkQuery, OutputOf<Lookup>['found'][number] | undefined>;
  /** An item that was not found may still be there. */
  isPartial?: boolean;
  warning?: string;
}

/** A service that hangs must not use up the read's time. One that has yet to start needs some of this. */
const LOOKUP_MILLISECONDS = 20_000;

async function lookUp(
  kinds: [ItemKind, ...ItemKind[]],
  links: LinkQuery[],
  call: ComposedCall,
): Promise<Answer> {
  const found: Answer['found'] = new Map();
  if (links.length === 0) return { found };
  const offered = kinds.filter((kind) => call.connection.tools.has(TOOLS_OF[kind].read.name));
  const things = kinds.map((kind) => `${kind}s`).join(' or ');
  if (offered.length === 0) return { found, warning: `This connection does not follow links to ${things}.` };
  const signal = AbortSignal.any([
    AbortSignal.timeout(LOOKUP_MILLISECONDS),
    ...(call.options.signal ? [call.options.signal] : []),
  ]);
  try {
    const lookup = findLinkedItems(ITEM_STORES[kinds[0]]);
    const answer = await call.services.call(lookup, { kinds: offered, links }, { ...call.options, signal });
    for (const [place, link] of links.entries()) found.set(link, answer.found[place]);
    if (!answer.isPartial) return { found };
    return {
      found,
      isPartial: true,
      warning: 'The space has too many files for all to be searched by name.',
    };
  } catch (error) {
    call.options.signal?.throwIfAborted();
    const reason = signal.aborted ? 'The service did not answer.' : partialFailure(error, call).message;
    return { found, isPartial: true, warning: `Links to ${things} could not be followed. ${reason}` };
  }
}

async function followed({ folder, ...stored }: Stored, call: ComposedCall): Promise<Links> {
  const ask = (destination: string, since: number): LinkQuery => ({ destination, folder, since });
  // An embed is there to be seen, so a diagram or an image comes before a pad of its name.
  const open = new Map(
    stored.links
      .filter(({ status, embed, isOutdated }) => status === 'missing' || embed || isOutdated)
      .map((link) => [link, ask(link.target, link.since)]),
  );
  const embeds = new Map(
    stored.backlinks.map((each) => [each, each.embeds?.map(({ to, since }) => ask(to, since))]),
  );
  const forDiagrams = [...open.values(), ...[...embeds.values()].flatMap((each) => each ?? [])];
  const diagrams = await lookUp(['diagram'], forDiagrams, call);
  const files = await lookUp(
    ['notebook', 'file'],
    [...open.values()].filter((link) => !diagrams.found.get(link)),
    call,
  );
  const links = stored.links.map((whole): PadLink => {
    const { since, isOutdated, ...link } = whole;
    const asked = open.get(whole);
    const other = asked && (diagrams.found.get(asked) ?? files.found.get(asked));
    const { target, cell_id, embed, status } = link;
    if (other) return { target, cell_id, embed, status: 'found', ...other };
    return status === 'missing' && (diagrams.isPartial || files.isPartial)
      ? { ...link, status: 'unknown' }
      : link;
  });
  const backlinks = stored.backlinks
    .filter((each) => !embeds.get(each)?.every((link) => diagrams.found.get(link)))
    .map(({ scratch_id, title, namespace }) => ({ scratch_id, title, namespace }));
  const isInDoubt = links.some(({ status }) => status !== 'found');
  const doubts = isInDoubt ? [diagrams, files].flatMap(({ warning }) => warning ?? []) : [];
  return { links, backlinks, warnings: [...stored.warnings, ...doubts] };
}

/** Cuts the links down to this many characters. Broken links are the last to be left out. */
function within(characters: number, all: Links): Links {
  if (JSON.stringify(all).length <= characters) return all;
  const ranked = all.links.toSorted((a, b) => Number(a.status === 'found') - Number(b.status === 'found'));
  const first = (count: number): Links => ({
    links: ranked.slice(0, count),
    backlinks: all.backlinks.slice(0, count),
    warnings: [
      ...all.warnings,
      `Of ${all.links.length} links and ${all.backlinks.length} backlinks, at most ${count} each fit. ` +
        'Read fewer cells, or connect with a larger max_chars.',
    ],
  });
  const most = Math.max(all.links.length, all.backlinks.length);
  return first(largestPassing(most, (count) => JSON.stringify(first(count)).length <= characters));
}

export const readWithLinks = compose(scratchRead, async (input, call) => {
  const { services, connection } = call;
  const { maxChars, maxBytes } = connection;
  // Withhold `onAccepted`, so that later calls on this pad keep waiting until the cells have been asked for too.
  const early = { ...call, options: { ...call.options, onAccepted: undefined } };
  const all = await followed(await services.call(readPadLinks, input, early.options), early);
  const { warnings, ...links } = maxChars === undefined ? all : within(maxChars / 2, all);
  const added = { ...links, warnings: warnings.length > 0 ? warnings : undefined };
  // Reduce the limits in advance. The store marks what it returns as read, so its page must not be cut afterwards.
  const limits = {
    maxChars: maxChars && maxChars - JSON.stringify(added).length,
    maxBytes: maxBytes && maxBytes - Buffer.byteLength(JSON.stringify(added)),
  };
  return { ...(await services.call(scratchRead, input, { ...call.options, ...limits })), ...added };
});
