import { type Person, REST } from '@scratchwork/contracts';
import type { CallOptions } from '@scratchwork/service-kit';
import type { Authenticator } from './auth/authenticator.ts';
import type { Services } from './services.ts';

/** Who can sign in here: the holders of this server's tokens, and those whom scene-ops has seen come from the provider. */
export class People {
  readonly #services: Services;
  readonly #auth: Authenticator;
  readonly #hasProvider: boolean;

  constructor(services: Services, auth: Authenticator, hasProvider: boolean) {
    this.#services = services;
    this.#auth = auth;
    this.#hasProvider = hasProvider;
  }

  /** While scene-ops is down, only those who have a token. */
  async list(options: CallOptions): Promise<Person[]> {
    const tokenHolders = this.#auth.principals();
    const holders = tokenHolders.map((id) => ({ id, name: id }));
    if (!this.#hasProvider) return holders;
    return this.#services.call(REST.listPeople.operation, {}, { ...options, tokenHolders }).then(
      ({ people }) => people,
      () => holders,
    );
  }
}
