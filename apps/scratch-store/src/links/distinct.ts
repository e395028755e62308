import type { CellLink } from '../pads/model.ts';

/** The most distinct links kept for one pad. They are part of its head, which stays in memory and is written whole. */
export const MOST_LINKS = 10_000;

export const identityOf = ({ to, isEmbed }: CellLink): string => (isEmbed ? `!${to}` : ` ${to}`);

/** Removes duplicate links, keeping the first of each and at most `MOST_LINKS`. */
export function distinct<Link extends CellLink>(links: readonly Link[]): Link[] {
  return [...Map.groupBy(links, identityOf).values()].slice(0, MOST_LINKS).flatMap(([first]) => first ?? []);
}
