import { createHmac } from 'node:crypto';
import type { Locator } from '@scratchwork/service-kit';
import { EncryptJWT, jwtDecrypt } from 'jose';

/**
 * Encrypts the cookies of people who sign in with the provider. The key comes from the web service's secret, which
 * every gateway has and no other service does. Whoever holds that secret serves the web app's scripts anyway.
 */
export class Sealer {
  readonly #locate: Locator;
  #key: Buffer | undefined;

  constructor(locate: Locator) {
    this.#locate = locate;
  }

  /** `purpose` keeps one kind of cookie from passing for another. */
  async seal(purpose: string, value: object, seconds: number): Promise<string> {
    return new EncryptJWT({ value })
      .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
      .setAudience(purpose)
      .setExpirationTime(`${seconds}s`)
      .encrypt(await this.#loadKey());
  }

  /** Undefined if it is forged or has expired. `expiresAt` is in epoch milliseconds. */
  async open<Value>(purpose: string, sealed: string): Promise<(Value & { expiresAt: number }) | undefined> {
    return jwtDecrypt<{ value: Value }>(sealed, await this.#loadKey(), { audience: purpose }).then(
      ({ payload }) => ({ ...payload.value, expiresAt: (payload.exp ?? 0) * 1000 }),
      () => undefined,
    );
  }

  async #loadKey(): Promise<Buffer> {
    this.#key ??= createHmac('sha256', (await this.#locate('web')).secret)
      .update('scratchwork cookies')
      .digest();
    return this.#key;
  }
}
