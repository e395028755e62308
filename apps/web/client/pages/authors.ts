import { DEFAULT_TENANT, VIA } from '@scratchwork/contracts';

/**
 * Who made a change, to follow a verb: " by ann in the web app". Empty if that was not recorded.
 * With auth off there is one user, so only the way in is worth naming.
 */
export function byAuthor({ updated_by, via }: { updated_by?: string; via?: string }): string {
  const who = updated_by && updated_by !== DEFAULT_TENANT ? ` by ${updated_by}` : '';
  if (!via) return who;
  return via === VIA.web ? `${who} in the web app` : `${who} via ${via}`;
}
