import type { SharedSchema } from '@scratchwork/contracts';
import type { PlacedCell } from '../pads/cells.ts';
import type { Pad } from '../pads/model.ts';
import type { SpaceStore } from '../store/pad-store.ts';

/** Matches a reference to another pad's schema within JSON text, where slashes may be escaped. */
const OTHER_PAD = /scratchpad:\\*\/\\*\/pads\\*\/([\w-]{1,128})\\*\//g;
/** The most pads whose schemas one check may read. */
const MOST_PADS = 100;

function padsNamedIn(value: unknown): string[] {
  return [...JSON.stringify(value).matchAll(OTHER_PAD)].map(([, id = '']) => id);
}

/** All that these cells' schemas could refer to: the pad's own, and those of the pads that they name, and so on. */
export async function schemasFor(
  pad: Pad,
  cells: readonly PlacedCell[],
  store: SpaceStore,
): Promise<SharedSchema[]> {
  const schemas: SharedSchema[] = [...pad.details.schemas];
  const used = cells.flatMap(({ cell }) => cell.jsonSchema ?? []);
  const ids = new Set(used.length > 0 ? padsNamedIn([used, schemas]) : []);
  for (const id of ids.values().take(MOST_PADS)) {
    // The pad itself may not be stored yet as it is here.
    const other = id === pad.head.id ? pad : await store.pad(id);
    if (!other) continue;
    // A pad whose schemas are in use should not be the next to be evicted.
    if (other !== pad) store.touch(other.head.uid);
    for (const entry of other.details.schemas) schemas.push({ ...entry, pad: id });
    for (const next of padsNamedIn(other.details.schemas)) ids.add(next);
  }
  return schemas;
}
