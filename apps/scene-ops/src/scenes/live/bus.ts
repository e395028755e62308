import { randomUUID } from 'node:crypto';
import type { SceneEvent } from '@scratchwork/contracts';
import { type Logger, redisOptions } from '@scratchwork/service-kit';
import { Redis } from 'ioredis';

const PATIENCE_MS = 3000;

export type PointerEvent = Extract<SceneEvent, { type: 'pointer' }>;

interface Subscriber {
  onChange(id: string): void;
  onPointer(sceneId: string, event: PointerEvent): void;
}

/**
 * Tells other replicas which scene or workspace to look at again. A message holds only an id and the database
 * holds the change, so a lost message delays it until the next poll and no more. Pointers are not stored, so
 * they travel in the message.
 */
export class Bus {
  readonly #name = randomUUID();
  readonly #channel: string;
  readonly #sender: Redis;
  readonly #receiver: Redis;

  constructor(url: string, prefix: string, log: Logger, subscriber: Subscriber) {
    this.#channel = `${prefix}:live-scenes`;
    const connect = (): Redis => new Redis(url, redisOptions(PATIENCE_MS)).on('error', () => {});
    this.#sender = connect();
    this.#receiver = connect();
    this.#receiver.on('ready', () => {
      this.#receiver.subscribe(this.#channel).then(
        () => log.info('live.redis_up'),
        ({ message }: Error) => log.warn({ message }, 'live.redis_down'),
      );
    });
    this.#receiver.on('message', (_channel: string, message: string) => {
      const [sender, id, ...pointer] = message.split(' ');
      if (!id || sender === this.#name) return;
      if (pointer.length > 0) subscriber.onPointer(id, JSON.parse(pointer.join(' ')) as PointerEvent);
      else subscriber.onChange(id);
    });
  }

  tell(id: string): void {
    this.#sender.publish(this.#channel, `${this.#name} ${id}`).catch(() => {});
  }

  point(sceneId: string, event: PointerEvent): void {
    // Drop the pointer if Redis is down, since it would be out of date by the time it was sent.
    if (this.#sender.status === 'ready') this.tell(`${sceneId} ${JSON.stringify(event)}`);
  }

  close(): void {
    this.#sender.disconnect();
    this.#receiver.disconnect();
  }
}
