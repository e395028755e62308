import { type ErrorBody, type ErrorCode, IDEMPOTENCY_KEY } from '@scratchwork/contracts';

/** The server's failure object. A server that cannot be reached gives `UNAVAILABLE`, with status 0. */
export class ApiError extends Error {
  readonly code: ErrorCode;
  readonly hint: string | undefined;
  readonly details: Record<string, unknown> | undefined;
  readonly status: number;
  /** No answer came from Scratchwork itself, so a write may have been carried out all the same. */
  readonly isUnanswered: boolean;

  constructor({ code, message, hint, details }: ErrorBody, status: number, isUnanswered = status === 0) {
    super(message);
    this.code = code;
    this.hint = hint;
    this.details = details;
    this.status = status;
    this.isUnanswered = isUnanswered;
  }

  /** Whether the same request may succeed later. A proxy may answer even 404 while the server restarts. */
  get isPassing(): boolean {
    return this.status === 429 || this.status >= 500 || (this.code === 'UNAVAILABLE' && this.status !== 413);
  }
}

export const UNREACHABLE: ErrorBody = {
  code: 'UNAVAILABLE',
  message: 'The server cannot be reached.',
  hint: 'Check your connection, and that Scratchwork is running.',
};

/** A request that outlives its page may have 64 KiB, and a character takes up to three bytes. */
const MOST_KEEPALIVE_CHARACTERS = 20_000;

/** Says `signedout` when the server no longer knows this browser. */
export const sessionEvents = new EventTarget();

export function hasCode(error: unknown, code: ErrorCode): boolean {
  return error instanceof ApiError && error.code === code;
}

export function isConflict(error: unknown): error is ApiError {
  return hasCode(error, 'CONFLICT');
}

export async function failureOf(response: Response): Promise<ApiError> {
  const body: { error?: ErrorBody & { data?: ErrorBody } } | undefined = await response
    .json()
    .catch(() => undefined);
  // The file routes wrap their error in a JSON-RPC error.
  const error = body?.error?.data ?? body?.error;
  if (error?.code === 'UNAUTHENTICATED') sessionEvents.dispatchEvent(new Event('signedout'));
  if (error?.code) return new ApiError(error, response.status);
  const message = `The server answered with status ${response.status}.`;
  return new ApiError({ code: 'UNAVAILABLE', message }, response.status, response.status >= 500);
}

export interface RequestOptions {
  /** Sent as JSON, unless it is a `Blob`. */
  body?: unknown;
  signal?: AbortSignal;
  /** A write's Idempotency-Key. */
  key?: string;
  /** Reads the reply, in place of `JSON.parse`. */
  parse?: (json: string) => unknown;
}

/** Resolves to a successful response, whose body is still to be read. */
export async function send(
  method: string,
  path: string,
  { body, signal, key }: RequestOptions = {},
): Promise<Response> {
  const json = body === undefined || body instanceof Blob ? undefined : JSON.stringify(body);
  const response = await fetch(path, {
    method,
    signal,
    headers: { ...(json && { 'content-type': 'application/json' }), ...(key && { [IDEMPOTENCY_KEY]: key }) },
    body: json ?? (body as Blob | undefined),
    keepalive: document.hidden && json !== undefined && json.length <= MOST_KEEPALIVE_CHARACTERS,
  }).catch((error: unknown) => {
    throw error instanceof Error && error.name === 'AbortError' ? error : new ApiError(UNREACHABLE, 0);
  });
  if (!response.ok) throw await failureOf(response);
  return response;
}

export async function request<Result>(
  method: string,
  path: string,
  options?: RequestOptions,
): Promise<Result> {
  const response = await send(method, path, options);
  if (response.status === 204) return undefined as Result;
  const parse = options?.parse ?? JSON.parse;
  try {
    return parse(await response.text()) as Result;
  } catch {
    throw new ApiError(UNREACHABLE, 0);
  }
}
