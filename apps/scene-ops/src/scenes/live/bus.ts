import { randomUUID } from 'node:crypto';
import { type Logger, redisOptions } from '@scratchwork/service-kit';
import { Redis } from 'ioredis';

const PATIENCE_MS = 3000;

/**
 * Tells other replicas which scene or workspace to look at again. A message holds only an id and the database
 * holds the news, so a lost message delays it until the next poll and no more.
 */
export class Bus {
  readonly #name = randomUUID();
  readonly #channel: string;
  readonly #sender: Redis;
  readonly #receiver: Redis;

  constructor(url: string, prefix: string, log: Logger, hear: (id: string) => void) {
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
      const [sender, id] = message.split(' ');
      if (id && sender !== this.#name) hear(id);
    });
  }

  tell(id: string): void {
    this.#sender.publish(this.#channel, `${this.#name} ${id}`).catch(() => {});
  }

  close(): void {
    this.#sender.disconnect();
    this.#receiver.disconnect();
  }
}
