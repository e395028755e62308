import { timingSafeEqual } from 'node:crypto';
import { statSync } from 'node:fs';
import { type Caller, DEFAULT_IDENTITY, type Settings, ToolError } from '@scratchwork/contracts';
import { type Logger, sha256 } from '@scratchwork/service-kit';
import { type Credential, credentialsOf, type Identity, isAuthOn, namedTokenFile } from './credentials.ts';
import { lookalikeTenants, strayTenants } from './stray-tenants.ts';
import { hashedForm, type TokenFile, writeTokenFile } from './token-file.ts';

const RECHECK_MS = 1000;

/** A fingerprint of the token file that changes with any edit, including one made by a rename or through a link. */
function versionOf(path: string | undefined): string {
  if (path === undefined) return '';
  try {
    const { ino, size, mtimeNs, ctimeNs } = statSync(path, { bigint: true });
    return `${ino} ${size} ${mtimeNs} ${ctimeNs}`;
  } catch {
    return 'missing';
  }
}

/** Tells who holds a token, following the token file as it changes. */
export class Authenticator {
  /** The first token in an empty file turns this on, and nothing turns it off again. */
  isOn = false;
  /** Who stdio acts as, and who inherits the default tenant's data. Fixed once auth is on. */
  first: Identity = DEFAULT_IDENTITY;
  readonly #onceOn: (() => void)[] = [];
  readonly #settings: Settings;
  readonly #log: Logger;
  readonly #leases = new Map<() => void, Credential>();
  readonly #timer: NodeJS.Timeout | undefined;
  #credentials: Credential[];
  #version: string;

  private constructor(settings: Settings, log: Logger) {
    this.#settings = settings;
    this.#log = log;
    this.#version = versionOf(settings.auth_token_file);
    this.#credentials = this.#usableCredentials(namedTokenFile(settings));
    this.#turnOnIfDue();
    if (settings.auth_token_file !== undefined) {
      // Each request checks its own token. This timer ends revoked streams, which may stay open without any request.
      this.#timer = setInterval(() => {
        this.#refresh();
        this.#revokeLapsed();
      }, RECHECK_MS).unref();
    }
    if (!this.isOn && this.#credentials.length > 0) {
      log.warn({ message: 'Tokens are ignored, since --enable-auth is false.' }, 'auth.disabled');
    } else if (!this.isOn && settings.auth_token_file !== undefined) {
      log.warn({ message: 'Auth is off, and the token file is empty.' }, 'auth.disabled');
    }
  }

  /** Creates the token file if it is named and missing. */
  static async open(settings: Settings, log: Logger): Promise<Authenticator> {
    if (settings.auth_token_file !== undefined && !namedTokenFile(settings)) {
      const given = credentialsOf(settings, undefined);
      const tokens = new Map(
        given.map(({ principal, digest }) => [principal, { token: hashedForm(digest) }]),
      );
      await writeTokenFile(settings.auth_token_file, { tokens, tenants: new Map() });
    }
    return new Authenticator(settings, log);
  }

  get isOffOnPurpose(): boolean {
    return this.#settings.enable_auth === false;
  }

  /** The holder of a token. This rereads a changed token file, which may turn auth on. */
  identify(token: string | undefined): Credential | undefined {
    this.#refresh();
    return token === undefined ? undefined : this.#holderOf(sha256(token));
  }

  credentialOf(principal: string): Credential | undefined {
    this.#refresh();
    return this.#inForce().find((credential) => credential.principal === principal);
  }

  /** Those who have a token that works. */
  holders(): NonNullable<Caller['tokenHolders']> {
    this.#refresh();
    return this.isOn
      ? this.#inForce().map(({ principal, isReadonly }) => ({
          id: principal,
          readonly: isReadonly || undefined,
        }))
      : [];
  }

  /** Runs `revoke` if the token expires, or stops giving what it gave. Returns the function that ends the watch. */
  lease(credential: Credential, revoke: () => void): () => void {
    this.#leases.set(revoke, credential);
    return () => this.#leases.delete(revoke);
  }

  /** Runs `action` now if auth is on, and otherwise when it comes on, before any token is taken. */
  whenOn(action: () => void): void {
    if (this.isOn) action();
    else this.#onceOn.push(action);
  }

  close(): void {
    clearInterval(this.#timer);
  }

  /**
   * A misspelt entry in `tenants` would put its principal's work in the wrong tenant, so the file is refused. Once
   * auth is on, only that principal is shut out, since a revocation in the same file must not wait.
   */
  #usableCredentials(file: TokenFile | undefined): Credential[] {
    const credentials = credentialsOf(this.#settings, file);
    const strays = strayTenants(file, credentials);
    const misspelt = strays.find(({ meant }) => meant !== undefined);
    if (misspelt && !this.isOn) throw new ToolError('CONFIG_ERROR', misspelt.message);
    for (const { message, meant } of strays)
      this.#log[meant === undefined ? 'warn' : 'error']({ message }, 'tokens.stray_tenant');
    for (const message of lookalikeTenants(credentials))
      this.#log.warn({ message }, 'tokens.similar_tenants');
    return credentials.filter(({ principal }) => !strays.some(({ meant }) => meant === principal));
  }

  #turnOnIfDue(): void {
    if (this.isOn || !isAuthOn(this.#settings, this.#credentials)) return;
    const { principal, tenant } = this.#credentials[0] ?? this.first;
    this.first = { principal, tenant };
    this.isOn = true;
    for (const action of this.#onceOn) action();
  }

  /** An expired token still keeps auth on, and its place as the first. */
  #inForce(): Credential[] {
    const now = Date.now();
    return this.#credentials.filter(({ expiresAt }) => now < expiresAt);
  }

  #holderOf(digest: Buffer): Credential | undefined {
    // Compares with every entry, so that the time taken says nothing of which one matched.
    return this.#inForce()
      .filter((credential) => timingSafeEqual(credential.digest, digest))
      .pop();
  }

  #refresh(): void {
    const version = versionOf(this.#settings.auth_token_file);
    if (version === this.#version) return;
    this.#version = version;
    try {
      const file = namedTokenFile(this.#settings);
      if (!file) throw new ToolError('CONFIG_ERROR', 'The token file is gone.');
      this.#credentials = this.#usableCredentials(file);
    } catch (error) {
      this.#log.error(ToolError.from(error).toJSON(), 'tokens.reload_failed');
      return;
    }
    this.#turnOnIfDue();
    this.#log.info({ principal_count: this.#credentials.length, auth: this.isOn }, 'tokens.reloaded');
    this.#revokeLapsed();
  }

  #revokeLapsed(): void {
    for (const [revoke, { digest, principal, tenant, isReadonly }] of this.#leases) {
      const holder = this.#holderOf(digest);
      if (holder?.principal !== principal || holder.tenant !== tenant || holder.isReadonly !== isReadonly)
        revoke();
    }
  }
}
