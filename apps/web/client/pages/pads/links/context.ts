import type { Backlink, PadLink } from '@scratchwork/contracts';
import type { Env } from 'markdown-it';
import { createContext, useContext } from 'react';
import { itemLink, spaceLink } from '../../links.ts';

export interface KnownLinks {
  /** By `keyOfLink`. */
  links: ReadonlyMap<string, PadLink>;
  backlinks: readonly Backlink[];
  warnings: readonly string[];
}

export const keyOfLink = (target: string, isEmbed = false): string => `${isEmbed} ${target.toWellFormed()}`;

/** A share link's page provides none, so nothing on it leads into the pad's space or is fetched from there. */
export const LinksContext = createContext<KnownLinks | undefined>(undefined);

/** Those of all the pad's cells, for reference links. */
export const DefinitionsContext = createContext<Env['references']>(undefined);

export function useLink(target: string, isEmbed: boolean): PadLink | undefined {
  const links = useContext(LinksContext)?.links;
  // An image whose address is defined in another cell is known as a link.
  return links?.get(keyOfLink(target, isEmbed)) ?? links?.get(keyOfLink(target));
}

/** The page of what a link has found. */
export function addressOf(spaceId: string, { kind, id, heading }: PadLink): string | undefined {
  if (kind === undefined || id === undefined) return undefined;
  return kind === 'pad' ? spaceLink(spaceId, `/pads/${id}`, { heading }) : itemLink(spaceId, { kind, id });
}
