import { VIA } from '@scratchwork/contracts';

/** Who made a change, to follow a verb: " by ann in the web app". Empty if that was not recorded. */
export function byAuthor({ updated_by, via }: { updated_by?: string; via?: string }): string {
  if (updated_by === undefined) return '';
  if (via === undefined) return ` by ${updated_by}`;
  return via === VIA.web ? ` by ${updated_by} in the web app` : ` by ${updated_by} via ${via}`;
}
