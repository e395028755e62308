import { eventsOf } from './events.ts';
import { ApiError } from './http.ts';

const MAX_RETRY_MS = 5000;
/** The server says something every few seconds, so a stream this quiet is dead. */
const SILENCE_MS = 45_000;

interface Listener {
  open(signal: AbortSignal): Promise<Response>;
  /** If it rejects, the stream is opened anew. */
  onEvent(data: unknown): Promise<void> | void;
  onDown(): void;
  /** Nothing follows this. */
  onRefused(error: ApiError): Promise<void> | void;
}

/** Listens to server-sent events until access is lost or the returned function is called, reconnecting as needed. */
export function followEvents(listener: Listener): () => void {
  const following = new AbortController();
  let current: AbortController | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function hangUp(): void {
    clearTimeout(timer);
    current?.abort();
  }

  function stop(): void {
    following.abort();
    hangUp();
  }

  function retry(): void {
    hangUp();
    listener.onDown();
    timer = setTimeout(connect, Math.min(MAX_RETRY_MS, 250 * 2 ** failures++));
  }

  function heard(): void {
    clearTimeout(timer);
    timer = setTimeout(retry, SILENCE_MS);
  }

  async function listen(signal: AbortSignal): Promise<void> {
    heard();
    for await (const data of eventsOf(await listener.open(signal), heard)) {
      if (signal.aborted) return;
      heard();
      await listener.onEvent(data);
      failures = 0;
    }
  }

  function connect(): void {
    hangUp();
    // Browsers allow six connections to a server, which six tabs in the background would use up.
    if (document.hidden) return;
    current = new AbortController();
    const { signal } = current;
    void listen(signal)
      .catch((error: unknown) => {
        if (signal.aborted || !(error instanceof ApiError) || error.isPassing) return;
        stop();
        return listener.onRefused(error);
      })
      .then(() => signal.aborted || retry());
  }

  document.addEventListener('visibilitychange', connect, { signal: following.signal });
  window.addEventListener('online', connect, { signal: following.signal });
  window.addEventListener('offline', connect, { signal: following.signal });
  connect();
  return stop;
}
