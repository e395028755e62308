import { type Caller, DEFAULT_TENANT, quote, type Settings, ToolError, timeOf } from '@scratchwork/contracts';
import { digestOf, digestsOf, readTokenFile, type TokenFile } from './token-file.ts';

/** The prefix of the principal and tenant of every OAuth user. No other name may start with it. */
export const OAUTH_PREFIX = 'oidc:';

export type Identity = Pick<Caller, 'principal' | 'tenant'>;

export interface Credential extends Identity {
  digest: Buffer;
  /** Epoch milliseconds. */
  expiresAt: number;
  isReadonly: boolean;
}

export function bearerOf(authorization: string | undefined): string | undefined {
  return /^Bearer +(.+)$/i.exec(authorization ?? '')?.[1];
}

export function namedTokenFile({ auth_token_file: path }: Settings): TokenFile | undefined {
  return path === undefined ? undefined : readTokenFile(path);
}

function splitFlag(flag: string): [string, string] {
  const colon = flag.indexOf(':');
  return [flag.slice(0, colon), flag.slice(colon + 1)];
}

/** The tokens in force. The first one names the first tenant. Throws `CONFIG_ERROR`. */
export function credentialsOf(settings: Settings, file: TokenFile | undefined): Credential[] {
  const flagged = digestsOf(settings.auth_token.map(splitFlag), '--auth-token');
  const isFlagged = (digest: Buffer): boolean => flagged.values().some((other) => other.equals(digest));
  const written = [...(file?.tokens ?? [])].map(([principal, { token }]): [string, string] => [
    principal,
    token,
  ]);
  const filed = digestsOf(written, `The token file ${settings.auth_token_file}`);
  let entries = [
    ...flagged,
    ...filed.entries().filter(([name, digest]) => !flagged.has(name) && !isFlagged(digest)),
  ];

  const bearer = settings.auth_bearer_token;
  if (bearer !== undefined && !entries.some(([principal]) => principal === DEFAULT_TENANT)) {
    const digest = digestOf(bearer, '--auth-bearer-token');
    if (!isFlagged(digest)) {
      entries = [...entries.filter(([, other]) => !other.equals(digest)), [DEFAULT_TENANT, digest]];
    }
  }
  const credentials = entries.map(([principal, digest]) => {
    const { expires, readonly = false } =
      (filed.get(principal)?.equals(digest) && file?.tokens.get(principal)) || {};
    const expiresAt = expires === undefined ? Infinity : timeOf(expires, 0);
    return {
      principal,
      tenant: file?.tenants.get(principal) ?? principal,
      digest,
      expiresAt,
      isReadonly: readonly,
    };
  });
  const names = settings.oidc_issuer
    ? credentials.flatMap(({ principal, tenant }) => [principal, tenant])
    : [];
  const reserved = names.find((name) => name.startsWith(OAUTH_PREFIX));
  if (reserved === undefined) return credentials;
  throw new ToolError(
    'CONFIG_ERROR',
    `The token file names ${quote(reserved)}, but with --oidc-issuer only OAuth users' names start with "${OAUTH_PREFIX}".`,
  );
}

export function isAuthOn(settings: Settings, credentials: readonly Credential[]): boolean {
  return settings.enable_auth ?? (credentials.length > 0 || settings.oidc_issuer !== undefined);
}
