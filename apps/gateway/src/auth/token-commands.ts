import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Settings, ToolError, timeOf } from '@scratchwork/contracts';
import { sha256, tryLockFile } from '@scratchwork/service-kit';
import { credentialsOf, type Identity, isAuthOn, namedTokenFile, OAUTH_PREFIX } from './credentials.ts';
import {
  hashedForm,
  readTokenFile,
  type TokenEntry,
  type TokenFile,
  writeTokenFile,
  writingBeside,
} from './token-file.ts';

const LOCK_WAIT_MS = 10_000;

/** Keeps two commands from losing each other's edit. */
function exclusively<Result>(path: string, edit: () => Promise<Result>): Promise<Result> {
  return writingBeside(path, async () => {
    for (const limit = Date.now() + LOCK_WAIT_MS; Date.now() < limit; await sleep(20)) {
      const release = tryLockFile(`${path}.lock`);
      if (release) return edit().finally(release);
    }
    throw new ToolError('UNAVAILABLE', `Another command is still editing the token file ${path}.`);
  });
}

function checkName(role: string, name: string): void {
  // Refuse the name here. A gateway with --oidc-issuer would reject the whole file, and so miss every later revocation.
  if (name.startsWith(OAUTH_PREFIX))
    throw new ToolError('VALIDATION_ERROR', `${role}: only OAuth users' names start with "${OAUTH_PREFIX}".`);
  if (name !== '' && name === name.trim() && !/\p{Cc}/u.test(name)) return;
  throw new ToolError(
    'VALIDATION_ERROR',
    `${role}: must not be empty, hold control characters, or start or end with a space.`,
  );
}

interface TokenTerms extends Omit<TokenEntry, 'token'> {
  tenant?: string;
}

/** Stores only the token's hash. A known principal gets a new token, and keeps its place, its tenant and its limits. */
export async function addToken(
  path: string,
  principal: string,
  { tenant, expires, readonly }: TokenTerms = {},
): Promise<string> {
  checkName('principal', principal);
  if (tenant !== undefined) checkName('tenant', tenant);
  const token = `sw_${randomBytes(32).toString('base64url')}`;
  await exclusively(path, () => {
    const file: TokenFile = readTokenFile(path) ?? { tokens: new Map(), tenants: new Map() };
    const old = file.tokens.get(principal);
    const unexpired = timeOf(old?.expires ?? '', 0) > Date.now() ? old?.expires : undefined;
    const entry = {
      token: hashedForm(sha256(token)),
      expires: expires ?? unexpired,
      readonly: readonly || old?.readonly,
    };
    file.tokens.set(principal, entry);
    if (tenant !== undefined) file.tenants.set(principal, tenant);
    return writeTokenFile(path, file);
  });
  return token;
}

export async function listTokens(path: string): Promise<(TokenTerms & Identity)[]> {
  const file = readTokenFile(path);
  if (!file) return [];
  return [...file.tokens].map(([principal, { expires, readonly }]) => ({
    principal,
    tenant: file.tenants.get(principal) ?? principal,
    expires,
    readonly,
  }));
}

/** Resolves to false if the principal had no token. */
export async function removeToken(path: string, principal: string): Promise<boolean> {
  if (!readTokenFile(path)) return false;
  return exclusively(path, async () => {
    const file = readTokenFile(path);
    if (!file?.tokens.delete(principal)) return false;
    file.tenants.delete(principal);
    await writeTokenFile(path, file);
    return true;
  });
}

/**
 * The first token's identity, which inherits the default tenant's data. Undefined unless these settings turn auth on
 * with a token.
 */
export function firstIdentity(settings: Settings): Identity | undefined {
  const credentials = credentialsOf(settings, namedTokenFile(settings));
  const [first] = isAuthOn(settings, credentials) ? credentials : [];
  return first && { principal: first.principal, tenant: first.tenant };
}
