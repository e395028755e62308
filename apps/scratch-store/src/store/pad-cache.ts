import { LRUCache } from 'lru-cache';
import type { PadContents, StoredCell } from '../pads/model.ts';
import { jsonLength, metadataLength } from '../pads/sizes.ts';

const CACHE_BYTES = 80 * 1024 * 1024;
const CELL_OVERHEAD_BYTES = 450;

function weigh({ details, cells }: PadContents): number {
  // Objects take about twice the room of their JSON.
  const sizeOf = (cell: StoredCell): number =>
    CELL_OVERHEAD_BYTES + ('text' in cell.content ? cell.content.text.length : 0) + 2 * metadataLength(cell);
  // Cap the weight: the cache refuses an entry above its limit, and an uncached pad would be read again for each write.
  return Math.min(
    CACHE_BYTES,
    cells.reduce((total, cell) => total + sizeOf(cell), 2 * jsonLength(details)),
  );
}

/** Holds the contents of the pads in use, for all of a store's spaces together. */
export function padCache<Contents extends PadContents>(): LRUCache<string, Contents> {
  return new LRUCache<string, Contents>({ maxSize: CACHE_BYTES, sizeCalculation: weigh });
}
