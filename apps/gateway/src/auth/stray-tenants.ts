import { quote } from '@scratchwork/contracts';
import type { Credential } from './credentials.ts';
import type { TokenFile } from './token-file.ts';

/** An entry of the token file's `tenants` that names no principal. */
export interface StrayTenant {
  message: string;
  /** The principal that it was meant for, whose work would land in the wrong tenant. */
  meant?: string;
}

function folded(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .toLowerCase();
}

export function strayTenants(file: TokenFile | undefined, credentials: readonly Credential[]): StrayTenant[] {
  const principals = credentials.map(({ principal }) => principal);
  const unplaced = principals.filter((principal) => !file?.tenants.has(principal));
  const strays = [...(file?.tenants.keys() ?? [])].filter((name) => !principals.includes(name));
  return strays.map((name) => {
    const meant = unplaced.find((principal) => folded(principal) === folded(name));
    const advice = meant === undefined ? 'It has no effect.' : `Did you mean ${quote(meant)}?`;
    return {
      meant,
      message: `In the token file, "tenants" names ${quote(name)}, who has no token. ${advice}`,
    };
  });
}

/** Two tenants whose names differ only in case or spaces were probably meant as one, but each may hold data by now. */
export function lookalikeTenants(credentials: readonly Credential[]): string[] {
  const groups = Map.groupBy(new Set(credentials.map(({ tenant }) => tenant)), folded);
  return [...groups.values()]
    .filter((names) => names.length > 1)
    .map(
      (names) =>
        `The tenants ${names.map((name) => quote(name)).join(' and ')} are not the same, and share nothing.`,
    );
}
