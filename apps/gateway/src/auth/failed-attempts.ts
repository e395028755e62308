import { isIPv6 } from 'node:net';
import { ToolError } from '@scratchwork/contracts';
import type { RateLimiter } from '../rate-limit.ts';
import type { Authenticator } from './authenticator.ts';
import type { Credential } from './credentials.ts';

const WINDOW_MS = 60_000;
const MAX_REMEMBERED = 100_000;
/** What `token add` makes, a JWT and a context token are all beyond guessing. */
const UNGUESSABLE = /^(?:sw_[\w-]{43}|eyJ[\w-]+\.[\w-]+\.[\w-]{40,})$/;

type Guess = 'token' | 'link';

/**
 * The source that attempts are counted against: an IPv4 address, or an IPv6 /64, since one host commonly has a whole
 * /64.
 */
function sourceOf(address = ''): string {
  if (!isIPv6(address) || address.includes('.')) return address;
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  return [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail].slice(0, 4).join(':');
}

/** Slows down whoever guesses at tokens or links, by their address. */
export class FailedAttempts {
  readonly #auth: Authenticator;
  readonly #limiter: RateLimiter;
  readonly #limit: number;
  /** Epoch milliseconds, by kind of guess and source. */
  readonly #blockedUntil = new Map<string, number>();
  /** The tokens that have worked, with their sources. */
  readonly #admitted = new Set<string>();

  constructor(auth: Authenticator, limiter: RateLimiter, limit: number) {
    this.#auth = auth;
    this.#limiter = limiter;
    this.#limit = limit;
  }

  /**
   * Identifies the holder of a token. A blocked source is refused even if it guessed right, or the answer would reveal
   * that. Colleagues behind the same address are still let in where that reveals nothing to a guesser.
   */
  identify(token: string | undefined, address: string | undefined): Credential | undefined {
    const credential = this.#auth.identify(token);
    if (token === undefined || !this.#auth.isOn) return credential;
    if (UNGUESSABLE.test(token) && (credential || !token.startsWith('sw_'))) return credential;
    const pair = `${sourceOf(address)} ${credential?.digest.toString('base64')}`;
    if (credential && this.#admitted.has(pair)) return credential;
    this.assertAllowed('token', address);
    if (this.#admitted.size >= MAX_REMEMBERED) this.#admitted.clear();
    if (credential) this.#admitted.add(pair);
    else void this.count('token', address);
    return credential;
  }

  assertAllowed(guess: Guess, address: string | undefined): void {
    const seconds = Math.ceil(
      ((this.#blockedUntil.get(`${guess} ${sourceOf(address)}`) ?? 0) - Date.now()) / 1000,
    );
    if (seconds <= 0) return;
    throw new ToolError('RATE_LIMITED', `Too many wrong ${guess}s have come from your address.`, {
      hint: `Try again in ${seconds} s.`,
      details: { limit: this.#limit, retry_after: seconds },
    });
  }

  async count(guess: Guess, address: string | undefined): Promise<void> {
    if (this.#limit === 0) return;
    const key = `${guess} ${sourceOf(address)}`;
    const seconds = await this.#limiter.take(`failures:${key}`, { limit: this.#limit, windowMs: WINDOW_MS });
    if (seconds === 0) return;
    if (this.#blockedUntil.size >= MAX_REMEMBERED) this.#blockedUntil.clear();
    this.#blockedUntil.set(key, Date.now() + seconds * 1000);
  }
}
