import type { Settings } from '@scratchwork/contracts';
import { Turns } from '@scratchwork/service-kit';

/** A request up to this size never waits, so ordinary calls and cancellations pass any queue. */
export const SMALL_REQUEST_BYTES = 64 * 1024;

/** How many principals can use their whole share at once. */
const SHARES = 3;

/** A request takes several times its size in memory until it is answered, so large ones take turns, by their bytes. */
export function bytesInFlight({ max_inflight_bytes: max }: Settings): Turns {
  return new Turns(max, Math.ceil(max / SHARES));
}
