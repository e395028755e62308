import { DEFAULT_TENANT, VIA } from '@scratchwork/contracts';
import { useNames } from '../api/people.ts';
import { currentPrincipal } from '../api/session.ts';

export interface Authored {
  updated_by?: string;
  via?: string;
}

/** Whether the person made this change in the web app. What their agents do is not their own. */
export function isOwnChange({ updated_by, via }: Authored): boolean {
  return via === VIA.web && updated_by === currentPrincipal();
}

/**
 * Gives who made a change, to follow a verb: " by ann in the web app". Empty if that was not recorded.
 * With auth off there is one user, so only the way in is worth naming.
 */
export function useByAuthor(): (change: Authored) => string {
  const nameOf = useNames();
  return ({ updated_by, via }) => {
    const who = updated_by && updated_by !== DEFAULT_TENANT ? ` by ${nameOf(updated_by)}` : '';
    if (!via) return who;
    return via === VIA.web ? `${who} in the web app` : `${who} via ${via}`;
  };
}

/** The same, as a component. */
export function ByAuthor({ change }: { change: Authored }): string {
  return useByAuthor()(change);
}
