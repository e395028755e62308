import type { Settings } from '@scratchwork/contracts';
import * as client from 'openid-client';

const TIMEOUT_SECONDS = 10;
/** How long a failure is remembered, so that strangers cannot make this server flood the provider. */
const RETRY_MS = 2000;

/** What the browser keeps while it is at the provider, so that any gateway can finish the sign-in. */
export interface Attempt {
  /** A gateway that registers itself gets an id of its own. */
  clientId: string;
  verifier: string;
  state: string;
  nonce: string;
}

/** The web app as a client of the provider: authorization code with PKCE. */
export class ProviderClient {
  readonly #settings: Settings;
  readonly #resource: string;
  readonly #redirectUri: string;
  #configuration: Promise<client.Configuration> | undefined;

  /** `resource` is this server's URL. */
  constructor(settings: Settings, resource: string, redirectUri: string) {
    this.#settings = settings;
    this.#resource = resource;
    this.#redirectUri = redirectUri;
  }

  /** `afresh` makes the provider ask who is there, even if it still remembers someone. */
  async begin(afresh: boolean): Promise<{ url: URL; attempt: Attempt }> {
    const configuration = await this.#configure();
    const [verifier, state, nonce] = [
      client.randomPKCECodeVerifier(),
      client.randomState(),
      client.randomNonce(),
    ];
    const url = client.buildAuthorizationUrl(configuration, {
      redirect_uri: this.#redirectUri,
      scope: [...new Set(['openid', 'profile', 'email', this.#settings.oidc_scope ?? 'openid'])].join(' '),
      code_challenge: await client.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
      state,
      nonce,
      ...this.#target(),
      ...(afresh && { prompt: 'login' }),
    });
    return { url, attempt: { clientId: configuration.clientMetadata().client_id, verifier, state, nonce } };
  }

  /** `query` is what the provider sent the browser back with. Gives the access token and the ID token's claims. */
  async finish(
    query: string,
    attempt: Attempt,
  ): Promise<{ accessToken: string; claims: Record<string, unknown> }> {
    const own = await this.#configure();
    const isOwn = own.clientMetadata().client_id === attempt.clientId;
    const tokens = await client.authorizationCodeGrant(
      isOwn ? own : await this.#discover(attempt.clientId),
      new URL(`${this.#redirectUri}?${query}`),
      { pkceCodeVerifier: attempt.verifier, expectedState: attempt.state, expectedNonce: attempt.nonce },
      this.#target(),
    );
    return { accessToken: tokens.access_token, claims: tokens.claims() ?? {} };
  }

  /** Asks for a token to this server. Entra refuses a `resource` that is no URL of its own, and goes by the scope. */
  #target(): Record<string, string> {
    const { oidc_audience: audience } = this.#settings;
    if (audience === undefined) return { resource: this.#resource };
    return /^https?:/.test(audience) ? { resource: audience, audience } : { audience };
  }

  #configure(): Promise<client.Configuration> {
    const { oidc_client_id: id } = this.#settings;
    this.#configuration ??= (id ? this.#discover(id) : this.#register()).catch((error: unknown) => {
      setTimeout(() => {
        this.#configuration = undefined;
      }, RETRY_MS).unref();
      throw error;
    });
    return this.#configuration;
  }

  async #discover(id: string): Promise<client.Configuration> {
    const { oidc_client_secret: secret } = this.#settings;
    return client.discovery(this.#issuer(), id, secret, undefined, this.#options());
  }

  #register(): Promise<client.Configuration> {
    const metadata = {
      client_name: 'Scratchwork',
      redirect_uris: [this.#redirectUri],
      token_endpoint_auth_method: 'none',
    };
    return client.dynamicClientRegistration(this.#issuer(), metadata, undefined, this.#options());
  }

  #issuer(): URL {
    return new URL(this.#settings.oidc_issuer ?? '');
  }

  /** Allows plain HTTP for an http: issuer, which the settings accept only on loopback. */
  #options(): client.DiscoveryRequestOptions {
    return {
      timeout: TIMEOUT_SECONDS,
      execute: this.#issuer().protocol === 'http:' ? [client.allowInsecureRequests] : [],
    };
  }
}
