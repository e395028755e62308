import { REST, type SceneEvent, SceneEventSchema } from '@scratchwork/contracts';
import { eventsOf } from '../api/events.ts';
import { ApiError } from '../api/http.ts';
import { openRoute } from '../api/routes.ts';

const MAX_RETRY_MS = 5000;
/** The server says something every few seconds, so a stream this quiet is dead. */
const SILENCE_MS = 45_000;

interface Listener {
  /** If it rejects, the stream is opened anew. */
  onEvent(event: SceneEvent): Promise<void>;
  onDown(): void;
}

/** Listens to a scene until access is lost or the returned function is called, reconnecting as needed. */
export function followScene(sceneId: string, listener: Listener): () => void {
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
    for await (const data of eventsOf(await openRoute(REST.sceneEvents, { sceneId }, signal), heard)) {
      if (signal.aborted) return;
      heard();
      const { data: event } = SceneEventSchema.safeParse(data);
      if (event?.type === 'closed') stop();
      if (event) await listener.onEvent(event);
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
        return listener.onEvent({ type: 'closed', code: error.code, message: error.message });
      })
      .then(() => signal.aborted || retry());
  }

  document.addEventListener('visibilitychange', connect, { signal: following.signal });
  window.addEventListener('online', connect, { signal: following.signal });
  window.addEventListener('offline', connect, { signal: following.signal });
  connect();
  return stop;
}
