import type { CellLink } from '../pads/model.ts';

/** Different ones, in a pad. Every head is in memory, and is written whole. */
export const MOST_LINKS = 10_000;

export const identityOf = ({ to, isEmbed }: CellLink): string => (isEmbed ? `!${to}` : ` ${to}`);

/** The first of each. */
export function distinct<Link extends CellLink>(links: readonly Link[]): Link[] {
  return [...Map.groupBy(links, identityOf).values()].slice(0, MOST_LINKS).flatMap(([first]) => first ?? []);
}
