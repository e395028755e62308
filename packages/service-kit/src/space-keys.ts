import { DEFAULT_TENANT } from '@scratchwork/contracts';
import { sha256 } from './secrets.ts';

// A store knows a space only by its key, which is safe in a path. These functions make every key.

export const SPACE_KEY = /^[0-9a-f]{32}$/;

/**
 * The prefix of every workspace's key. A sweep has only the key to tell that a space never evicts. In practice no
 * tenant's digest starts this way.
 */
const WORKSPACE_MARK = '0000000000';

export function tenantDigest(tenant: string): string {
  return sha256(JSON.stringify(tenant)).toString('hex').slice(0, 32);
}

/** The space that is filled while auth is off. */
export const FIRST_SPACE = tenantDigest(DEFAULT_TENANT);

export function workspaceKey(workspaceId: string): string {
  return (WORKSPACE_MARK + sha256(workspaceId).toString('hex')).slice(0, 32);
}

export function isWorkspaceKey(key: string): boolean {
  return key.startsWith(WORKSPACE_MARK);
}

/**
 * Turns a tenant's digest into the key of its personal space, and back. Turning auth on moves no data: the default owner
 * and the default tenant exchange keys.
 */
export function exchangedKey(key: string, defaultOwner: string | undefined): string {
  if (defaultOwner === undefined) return key;
  const defaultOwnerDigest = tenantDigest(defaultOwner);
  return key === defaultOwnerDigest ? FIRST_SPACE : key === FIRST_SPACE ? defaultOwnerDigest : key;
}
