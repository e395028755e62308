// Makes every write safe to repeat. The gateway carries out a key once, so all that is decided here is whether a
// request is a new write or another attempt at an earlier one.
import { IDEMPOTENCY_KEY } from '@scratchwork/contracts';
import { ApiError, type RequestOptions, request } from './http.ts';
import { refreshAll } from './query-client.ts';

const RETRY_MS = [200, 800, 2000];
/** How long an unanswered write keeps its key. The gateway remembers a key for 30 minutes. */
const DOUBT_MS = 30 * 60_000;

const UNCONFIRMED = {
  code: 'UNAVAILABLE',
  message: 'The server cannot be reached, so this may or may not have gone through.',
  hint: 'It is safe to try again.',
} as const;

interface Write {
  method: string;
  path: string;
  /** Distinguishes this write from others to the same address. */
  content: string;
  /** The write creates something, so a retry would create a duplicate even if its content differs. */
  adds?: boolean;
}

const running = new Map<string, Promise<unknown>>();
/** The keys of the writes that got no answer. */
const inDoubt = new Map<string, { key: string; at: number }>();
let hasWrittenSinceClick = false;

// Swallow the second click of a double click if the first made a write. That write may be over by then, and the click
// may land on another row's button.
addEventListener(
  'click',
  (event) => {
    if (event.detail < 2) hasWrittenSinceClick = false;
    else if (hasWrittenSinceClick) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);

/** `crypto.randomUUID` is missing from a page that came over plain HTTP. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

async function untilAnswered<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (const delay of RETRY_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof ApiError && error.isUnanswered)) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
  return attempt();
}

async function carryOut<Result>(subject: string, attempt: (key: string) => Promise<Result>): Promise<Result> {
  const earlier = inDoubt.get(subject);
  const key = earlier && Date.now() - earlier.at < DOUBT_MS ? earlier.key : randomKey();
  let wasUnanswered = false;
  const noting = (): Promise<Result> =>
    attempt(key).catch((error: unknown) => {
      wasUnanswered ||= error instanceof ApiError && error.isUnanswered;
      throw error;
    });
  try {
    const result = await untilAnswered(noting);
    // After a success the page shows what became of the unanswered writes. Sending one again is then deliberate, and
    // must not get its old answer.
    inDoubt.clear();
    return result;
  } catch (error) {
    // A refusal, such as for an expired session, does not tell whether an earlier unanswered attempt went through.
    if (wasUnanswered) inDoubt.set(subject, { key, at: Date.now() });
    if (!(error instanceof ApiError)) throw error;
    if (error.details?.argument === IDEMPOTENCY_KEY) {
      inDoubt.delete(subject);
      void refreshAll();
    }
    throw error.isUnanswered ? new ApiError(UNCONFIRMED, 0) : error;
  }
}

/**
 * Sends a write, retrying a few times if need be. The same write keeps the same key while it is under way or
 * unanswered.
 */
export function writeOnce<Result>(
  { method, path, content, adds }: Write,
  attempt: (key: string) => Promise<Result>,
): Promise<Result> {
  hasWrittenSinceClick = true;
  const [address, whole] = [`${method} ${path}`, `${method} ${path} ${content}`];
  const result =
    (running.get(whole) as Promise<Result> | undefined) ??
    carryOut(adds ? address : whole, attempt).finally(() => running.delete(whole));
  running.set(whole, result);
  return result;
}

/** For a page that has seen by itself that its unanswered write went through. Its next write is then a new one. */
export function forgetDoubts(): void {
  inDoubt.clear();
}

export function requestOnce<Result>(
  method: string,
  path: string,
  { adds, ...options }: RequestOptions & Pick<Write, 'adds'>,
): Promise<Result> {
  const write = { method, path, content: JSON.stringify(options.body ?? null), adds };
  return writeOnce(write, (key) => request<Result>(method, path, { ...options, key }));
}
