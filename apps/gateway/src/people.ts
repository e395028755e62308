import { randomUUID } from 'node:crypto';
import { notePerson, type Person, REST } from '@scratchwork/contracts';
import type { CallOptions } from '@scratchwork/service-kit';
import type { Authenticator } from './auth/authenticator.ts';
import type { OAuthGrant } from './auth/oauth.ts';
import type { Services } from './services.ts';

const NOTE_MS = 5000;

/** Who can sign in here: the holders of this server's tokens, and those whom scene-ops has seen come from the provider. */
export class People {
  readonly #services: Services;
  readonly #auth: Authenticator;
  readonly #hasProvider: boolean;
  /** The principals that this process has told scene-ops of, each with the profile that it told. */
  readonly #noted = new Set<string>();

  constructor(services: Services, auth: Authenticator, hasProvider: boolean) {
    this.#services = services;
    this.#auth = auth;
    this.#hasProvider = hasProvider;
  }

  /** Tells scene-ops of an OAuth user. It never rejects, and a failure is retried at the user's next request. */
  async note({ identity, profile }: Pick<OAuthGrant, 'identity' | 'profile'>): Promise<void> {
    const key = JSON.stringify([identity.principal, profile]);
    if (this.#noted.has(key)) return;
    this.#noted.add(key);
    const options = { ...identity, requestId: randomUUID(), signal: AbortSignal.timeout(NOTE_MS) };
    await this.#services.call(notePerson, profile, options).catch(() => this.#noted.delete(key));
  }

  /** Everyone who can sign in. While scene-ops is down, it lists only the token holders. */
  async list(options: CallOptions): Promise<Person[]> {
    const tokenHolders = this.#auth.holders();
    const holders = tokenHolders.map(({ id }) => ({ id, name: id }));
    if (!this.#hasProvider) return holders;
    return this.#services.call(REST.listPeople.operation, {}, { ...options, tokenHolders }).then(
      ({ people }) => people,
      () => holders,
    );
  }
}
