import { setTimeout as sleep } from 'node:timers/promises';
import { ToolError } from '@scratchwork/contracts';
import { untilAborted } from '@scratchwork/service-kit';

const PATIENCE_MS = 4000;
/** The slowest transfer that is waited for. */
const BYTES_PER_MS = 1000;
const RETRY_DELAYS_MS = [20, 150];
/** With a name that does not resolve, as a container's does not until it has started. */
const NO_ANSWER = /^(Timeout|E(CONN|HOST|NET)\w+|ETIMEDOUT|EPIPE|EADDRNOTAVAIL|ENOTFOUND|EAI_AGAIN)$/;

/** The storage server did not do what was asked. It keeps no part of the answer, which may quote a key. */
export class StorageFailure extends ToolError {
  readonly status: number | undefined;
  /** The server's or the system's name for it, such as `NoSuchBucket` or `ECONNREFUSED`. */
  readonly reason: string;

  constructor(reason: string, status?: number) {
    super('UNAVAILABLE', `The pads' storage is not available (${reason}).`, {
      hint: 'Try again in a moment.',
    });
    this.reason = reason;
    this.status = status;
  }

  /** Whether waiting may help. It does not with a wrong key, bucket, protocol or certificate. */
  get isOutage(): boolean {
    const { reason, status = 0 } = this;
    return NO_ANSWER.test(reason) || (status >= 500 && status !== 501) || [408, 409, 429].includes(status);
  }
}

export interface Attempt {
  abortSignal: AbortSignal;
  /** Allows time for a body of this size. */
  expect: (bytes: number) => void;
}

async function attempt<Result>(send: (attempt: Attempt) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const expect = (bytes: number): void => {
    clearTimeout(timer);
    // After a turn of the loop, so that an answer which came while this process was busy still counts.
    timer = setTimeout(() => setImmediate(() => controller.abort()), PATIENCE_MS + bytes / BYTES_PER_MS);
  };
  expect(0);
  try {
    return await untilAborted(send({ abortSignal: controller.signal, expect }), controller.signal);
  } catch (error) {
    if (controller.signal.aborted) throw new StorageFailure('Timeout');
    const { code, name, $metadata } = error as NodeJS.ErrnoException & {
      $metadata?: { httpStatusCode?: number };
    };
    throw new StorageFailure(/^\w{1,40}/.exec(code ?? name)?.[0] ?? 'Error', $metadata?.httpStatusCode);
  } finally {
    clearTimeout(timer);
  }
}

/** Sends a request, again after a broken connection or a passing fault, but not after a long silence. */
export async function request<Result>(send: (attempt: Attempt) => Promise<Result>): Promise<Result> {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await attempt(send);
    } catch (error) {
      const { reason, status = 500 } = error as StorageFailure;
      const isPassing = status >= 500 || [200, 409, 429].includes(status);
      if (reason === 'Timeout' || !isPassing) throw error;
    }
    await sleep(delay);
  }
  return attempt(send);
}
