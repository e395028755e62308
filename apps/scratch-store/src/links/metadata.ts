import type { JsonObject } from '@scratchwork/contracts';
import { wikiLink } from '@scratchwork/markdown/links';
import type { CellLink } from '../pads/model.ts';

const WHOLE_LINK = /^\[\[([^[\]\n]{1,1000})\]\]$/;

/** As in Obsidian's properties, a value or an item of a list is a link if that is all it holds: `up: "[[Index]]"`. */
export function linksInMetadata(metadata: JsonObject): CellLink[] {
  return Object.values(metadata)
    .flat()
    .flatMap((value) => {
      const inside = typeof value === 'string' && WHOLE_LINK.exec(value)?.[1];
      const link = inside && wikiLink(inside);
      return link ? { to: link.destination } : [];
    });
}
