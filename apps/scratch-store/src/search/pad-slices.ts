import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Pad } from '../pads/model.ts';
import type { SpaceStore } from '../store/pad-store.ts';
import type { PadUpdate, Slice } from '../store/search-index.ts';
import { textsOf } from '../store/texts.ts';
import { cellDigest, documentsOf, sliceKey } from './documents.ts';
import { slicesOf } from './text/slices.ts';

/** New slices go to the index in batches of about this size, and other calls get their turn in between. */
const BATCH_CHARACTERS = 64_000;
/** A change of more slices than this is an import, and is embedded after every smaller change of the same day. */
const MOST_URGENT_SLICES = 32;
const DAY = 86_400_000;

/** Makes the index hold this pad's slices and no others. Those whose text is unchanged stay, with their vectors. */
export async function updateSlices(
  pad: Pad,
  update: PadUpdate,
  source: Pick<SpaceStore, 'bodies'>,
  signal: AbortSignal,
): Promise<void> {
  const { uid, version } = pad.head;
  // If the index has a later version than the pad, as after restoring an older snapshot, check every cell.
  const since = update.version > version ? 0 : update.version;
  const keysByCell = Map.groupBy(update.slices, ({ cell }) => cell);
  const known = new Set(update.slices.map(({ key }) => key));
  const outdated = new Set(known);
  const batch: Slice[] = [];
  let [characters, added] = [0, 0];
  const send = async (): Promise<void> => {
    added += batch.length;
    if (batch.length > 0)
      await update.add(batch.splice(0), Date.now() - (added > MOST_URGENT_SLICES ? DAY : 0));
    characters = 0;
  };
  for (const document of documentsOf(pad)) {
    const indexed = keysByCell.get(document.id);
    if (indexed && document.version <= since) {
      for (const { key } of indexed) outdated.delete(key);
      continue;
    }
    const textOf = await textsOf(source, [document.content]);
    for (const text of slicesOf(textOf(document.content).toWellFormed())) {
      const key = sliceKey(uid, document.id, text);
      outdated.delete(key);
      if (!known.has(key)) batch.push({ key, pad: uid, cell: document.id, text });
      known.add(key);
      characters += text.length;
      if (characters < BATCH_CHARACTERS) continue;
      await send();
      await nextTurn();
      signal.throwIfAborted();
    }
  }
  await send();
  await update.finish([...outdated], {
    version,
    order: Int32Array.from(pad.cells, ({ id }) => cellDigest(id)),
  });
}
