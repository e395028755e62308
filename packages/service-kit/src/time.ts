/** Node fires a timer at once if its delay exceeds 32 bits, which a setting in hours easily does. */
export function timerDelay(milliseconds: number): number {
  return Math.max(0, Math.min(Math.ceil(milliseconds), 2 ** 31 - 1));
}

/** Settles as the promise does, or rejects with the signal's reason once it aborts. */
export function untilAborted<Value>(
  promise: Promise<Value>,
  signal: AbortSignal | undefined,
): Promise<Value> {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort, { once: true });
    promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
