import { isJsonObject, type Settings, ToolError } from '@scratchwork/contracts';
import type { Logger } from '@scratchwork/service-kit';
import {
  createRemoteJWKSet,
  decodeJwt,
  errors,
  type JWTPayload,
  type JWTVerifyGetKey,
  jwtVerify,
} from 'jose';
import { type Identity, OAUTH_PREFIX } from './credentials.ts';

const FETCH_MS = 5000;
/** How long a failed discovery is remembered, so that strangers cannot make this server flood the provider. */
const RETRY_MS = 2000;
const CLOCK_TOLERANCE_SECONDS = 5;
const ALGORITHMS = [
  'RS256',
  'RS384',
  'RS512',
  'PS256',
  'PS384',
  'PS512',
  'ES256',
  'ES384',
  'ES512',
  'EdDSA',
  'Ed25519',
];
const SUBJECT = /^[ -~]{1,255}$/;

/** What the provider says of a person. It is only ever shown. */
export interface Profile {
  name?: string;
  email?: string;
}

export function profileOf(claims: Record<string, unknown>): Profile {
  const shown = (...values: unknown[]): string | undefined =>
    values
      .map((value) =>
        typeof value === 'string' ? value.replace(/\p{C}/gu, '').trim().slice(0, 200).toWellFormed() : '',
      )
      .find(Boolean);
  return {
    name: shown(claims.name, claims.preferred_username),
    email: shown(claims.email_verified === false ? undefined : claims.email, claims.upn),
  };
}

export interface OAuthGrant {
  identity: Identity;
  profile: Profile;
  /** Epoch milliseconds. */
  expiresAt: number;
}

function refused(reason: string): ToolError {
  return new ToolError('UNAUTHENTICATED', `The access token ${reason}.`, { hint: 'Sign in again.' });
}

const withoutSlash = (url: unknown): string => String(url).replace(/\/$/, '');

/**
 * Whether a token has the wanted scope. Entra is asked for `api://<id>/<name>` but puts only the name in `scp`; the
 * audience check covers the rest.
 */
function grants(wanted: string, scope: unknown, scp: unknown): boolean {
  const listed = (claim: unknown): string[] =>
    [claim].flat().flatMap((part) => (typeof part === 'string' ? part.split(' ') : []));
  const shortName = wanted.slice(wanted.lastIndexOf('/') + 1) || wanted;
  return [...listed(scope), ...listed(scp)].includes(wanted) || listed(scp).includes(shortName);
}

/** Checks JWT access tokens against the keys that the issuer publishes. */
export class OAuthVerifier {
  readonly #issuer: string;
  readonly #settings: Settings;
  readonly #log: Logger;
  #keys: Promise<JWTVerifyGetKey> | undefined;

  constructor(issuer: string, settings: Settings, log: Logger) {
    this.#issuer = withoutSlash(issuer);
    this.#settings = settings;
    this.#log = log;
  }

  /** Whether the token says that it is the issuer's. Nothing is fetched for any other. */
  isClaimedBy(token: string): boolean {
    try {
      return withoutSlash(decodeJwt(token).iss) === this.#issuer;
    } catch {
      return false;
    }
  }

  /** `resources` are this server's URLs, one of which must be the audience unless --oidc-audience names another. */
  async verify(token: string, resources: string[]): Promise<OAuthGrant> {
    const { oidc_audience, oidc_scope } = this.#settings;
    const claims = await this.#claimsOf(token, oidc_audience ?? resources);
    const { sub, exp = 0, scope, scp, cnf } = claims;
    if (typeof sub !== 'string' || !SUBJECT.test(sub)) throw refused('has no usable subject');
    if (cnf !== undefined) throw refused('is bound to a key, and only bearer tokens are taken');
    if (oidc_scope !== undefined && !grants(oidc_scope, scope, scp))
      throw new ToolError('FORBIDDEN', `The access token lacks the scope ${oidc_scope}.`, {
        details: { scope: oidc_scope },
      });
    const principal = OAUTH_PREFIX + sub;
    return { identity: { principal, tenant: principal }, profile: profileOf(claims), expiresAt: exp * 1000 };
  }

  async #claimsOf(token: string, audience: string | string[]): Promise<JWTPayload> {
    try {
      this.#keys ??= this.#discover();
      const { payload } = await jwtVerify(token, await this.#keys, {
        issuer: [this.#issuer, `${this.#issuer}/`],
        audience,
        algorithms: ALGORITHMS,
        requiredClaims: ['exp', 'sub'],
        clockTolerance: CLOCK_TOLERANCE_SECONDS,
      });
      return payload;
    } catch (error) {
      if (error instanceof errors.JWTExpired) throw refused('has expired');
      if (error instanceof errors.JWTClaimValidationFailed)
        throw refused(`has a wrong or missing "${error.claim}"`);
      // A client that gets 401 throws its token away, which a provider's outage must not make it do.
      const isOutage =
        !(error instanceof errors.JOSEError) ||
        ['ERR_JOSE_GENERIC', 'ERR_JWKS_TIMEOUT', 'ERR_JWKS_INVALID'].includes(error.code);
      if (!isOutage) throw refused('is not signed by the issuer');
      throw new ToolError('UNAVAILABLE', "The identity provider's keys cannot be fetched.", {
        hint: 'Try again in a moment.',
      });
    }
  }

  async #discover(): Promise<JWTVerifyGetKey> {
    const { origin, pathname } = new URL(this.#issuer);
    const documents = [
      `${this.#issuer}/.well-known/openid-configuration`,
      `${origin}/.well-known/oauth-authorization-server${withoutSlash(pathname)}`,
    ];
    try {
      for (const url of documents) {
        const response = await fetch(url, { signal: AbortSignal.timeout(FETCH_MS) });
        const metadata: unknown = await response.json().catch(() => undefined);
        if (isJsonObject(metadata) && withoutSlash(metadata.issuer) === this.#issuer)
          return createRemoteJWKSet(new URL(String(metadata.jwks_uri)), { timeoutDuration: FETCH_MS });
      }
      throw new Error('It publishes no metadata that names it as the issuer.');
    } catch (error) {
      this.#log.error({ issuer: this.#issuer, err: error }, 'oidc.discovery_failed');
      setTimeout(() => {
        this.#keys = undefined;
      }, RETRY_MS).unref();
      throw error;
    }
  }
}
