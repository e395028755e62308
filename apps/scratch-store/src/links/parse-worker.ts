import { findLinks } from '@scratchwork/markdown/links';
import type { CellLink } from '../pads/model.ts';
import { distinct } from './distinct.ts';

const LONGEST_DESTINATION = 2000;

export default function parseLinks(markdown: string): CellLink[] {
  const found = findLinks(markdown)
    .filter(({ destination }) => destination.length <= LONGEST_DESTINATION)
    .map(({ destination, isEmbed }): CellLink => ({ to: destination, isEmbed: isEmbed || undefined }));
  return distinct(found);
}
