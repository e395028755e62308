import { Names, nameForm, readingsOf, type WrittenLink } from '@scratchwork/markdown/link-names';
import type { PadHead, PadLink } from '../pads/model.ts';
import { isLive, namedSince } from '../pads/states.ts';
import { compareText } from '../pads/views.ts';
import type { PadReader, SpaceStore } from '../store/pad-store.ts';
import { keyOfLinkTo, keyOfName } from './keys.ts';
import { folderOfPad, namesOf } from './names.ts';

// Follows links in both directions, from heads alone.

const PADS_PER_COMMIT = 100;

const complete = new WeakSet<SpaceStore>();

export function writtenIn(head: PadHead, { to, since }: Omit<PadLink, 'isEmbed'>): WrittenLink {
  return { destination: to, folder: nameForm(folderOfPad(head)), since };
}

function namesAmong(heads: readonly PadHead[]): Names<PadHead> {
  return new Names(
    heads.toSorted(
      (a, b) =>
        Number(isLive(b)) - Number(isLive(a)) || namedSince(a) - namedSince(b) || compareText(a.id, b.id),
    ),
    // A pad that was moved into this space has had its names here only since it arrived.
    (head) => namesOf(head).map((name) => ({ ...name, from: Math.max(name.from, namedSince(head)) })),
  );
}

/** The names of all the pads that these links could mean. */
export async function namesFor(links: readonly { to: string }[], pads: PadReader): Promise<Names<PadHead>> {
  const linkKeys = [...new Set(links.flatMap(({ to }) => readingsOf(to).map(({ name }) => keyOfName(name))))];
  return namesAmong(linkKeys.length > 0 ? await pads.heads({ state: 'kept', linkKeys }) : []);
}

/** The other live pads that link to this one, last changed first, each with the links that do. */
export async function backlinksOf(
  target: PadHead,
  pads: PadReader,
): Promise<{ head: PadHead; links: PadLink[] }[]> {
  const linkKeys = namesOf(target).map(({ name }) => keyOfLinkTo(name));
  const alone = namesAmong([target]);
  const candidates = (await pads.heads({ state: 'live', linkKeys, order: 'change' }))
    .filter(({ uid }) => uid !== target.uid)
    .map((head) => ({ head, links: (head.links ?? []).filter((link) => alone.find(writtenIn(head, link))) }));
  const names = await namesFor(
    candidates.flatMap(({ links }) => links),
    pads,
  );
  return candidates
    .map(({ head, links }) => ({
      head,
      links: links.filter((link) => names.find(writtenIn(head, link))?.item.uid === target.uid),
    }))
    .filter(({ links }) => links.length > 0);
}

/** Rewrites, unchanged, the pads that version 0.2.0 stored, so that the engine derives their links. */
export async function noteOldLinks(store: SpaceStore): Promise<void> {
  if (complete.has(store)) return;
  const old = await store.heads({ state: 'any', lacksLinks: true });
  while (old.length > 0) {
    const batch = old.splice(0, PADS_PER_COMMIT);
    // Load the pads before the transaction, so that other writes do not wait for the reads.
    await Promise.all(batch.map(({ uid }) => store.pad(uid)));
    await store.transact({ space: true }, async (transaction) => {
      for (const { uid } of batch) {
        const pad = await transaction.pad(uid);
        if (pad) await transaction.put(pad);
      }
    });
  }
  complete.add(store);
}
