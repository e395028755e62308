import { REST, type SceneEvent, SceneEventSchema } from '@scratchwork/contracts';
import { followEvents } from '../api/follow.ts';
import { openRoute } from '../api/routes.ts';

interface Listener {
  /** If it rejects, the stream is opened anew. */
  onEvent(event: SceneEvent): Promise<void>;
  onDown(): void;
}

/** Listens to a scene until access is lost or the returned function is called, reconnecting as needed. */
export function followScene(sceneId: string, listener: Listener): () => void {
  const stop = followEvents({
    open: (signal) => openRoute(REST.sceneEvents, { sceneId }, signal),
    async onEvent(data) {
      const { data: event } = SceneEventSchema.safeParse(data);
      if (event?.type === 'closed') stop();
      if (event) await listener.onEvent(event);
    },
    onDown: () => listener.onDown(),
    onRefused: ({ code, message }) => listener.onEvent({ type: 'closed', code, message }),
  });
  return stop;
}
