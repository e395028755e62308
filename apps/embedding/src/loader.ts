import { type embeddingStatus, type OutputOf, type Settings, ToolError } from '@scratchwork/contracts';
import type { Logger } from '@scratchwork/service-kit';
import { Embedder } from './embedder.ts';
import { findModel } from './model/find.ts';
import { ModelProblem } from './model/problem.ts';

type Status = OutputOf<typeof embeddingStatus>;

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;
const PROGRESS_LOG_MS = 2000;

/** Brings the model up in the background when it is first asked for, and again after a failure. */
export class EmbedderLoader {
  readonly #settings: Settings;
  readonly #log: Logger;
  #status: Status = { state: 'loading', reason: 'The search model is loading.' };
  #embedder: Embedder | undefined;
  #nextAttemptAt = 0;
  #failures = 0;
  #progressLoggedAt = 0;

  constructor(settings: Settings, log: Logger) {
    this.#settings = settings;
    this.#log = log;
  }

  status(): Status {
    if (Date.now() >= this.#nextAttemptAt) void this.#load();
    return this.#status;
  }

  /** Throws `UNAVAILABLE` until the model is ready. */
  embedder(): Embedder {
    const status = this.status();
    if (this.#embedder) return this.#embedder;
    throw new ToolError('UNAVAILABLE', 'reason' in status ? status.reason : 'The search model is not ready.');
  }

  close(): void {
    this.#embedder?.close();
  }

  async #load(): Promise<void> {
    this.#nextAttemptAt = Number.POSITIVE_INFINITY;
    const {
      embedding_model: name,
      embedding_device: device,
      embedding_batch_size: batchSize,
    } = this.#settings;
    try {
      const model = await findModel(name, (received, total) => this.#downloading(received, total));
      if (this.#status.state === 'downloading') {
        this.#status = { state: 'loading', reason: 'The search model is loading.' };
      }
      this.#embedder = await Embedder.start(model, {
        device,
        batchSize,
        onLost: (error) => this.#fail(error),
      });
      const { dimensions, precision } = this.#embedder.runners;
      this.#status = { state: 'ready', fingerprint: this.#embedder.fingerprint, dimensions };
      this.#failures = 0;
      this.#log.info({ model: name, device, precision, dimensions }, 'model.ready');
    } catch (error) {
      this.#fail(error);
    }
  }

  #downloading(received: number, total: number | undefined): void {
    if (received === 0) {
      // Report "downloading" and not "loading", since searches wait for a loading model and the hub may never answer.
      if (this.#status.state === 'loading')
        this.#status = { state: 'downloading', reason: 'The search model is downloading.' };
      return;
    }
    const amount = total ? `${Math.floor((100 * received) / total)}%` : `${Math.floor(received / 1e6)} MB`;
    this.#status = { state: 'downloading', reason: `The search model is downloading (${amount}).` };
    if (received !== total && Date.now() - this.#progressLoggedAt < PROGRESS_LOG_MS) return;
    this.#progressLoggedAt = Date.now();
    this.#log.info({ model: this.#settings.embedding_model, received, total }, 'model.downloading');
  }

  #fail(error: unknown): void {
    this.#embedder?.close();
    this.#embedder = undefined;
    const isExplained = error instanceof ModelProblem;
    const reason = isExplained
      ? error.message
      : "The search model could not be loaded. The cause is in the server's log.";
    // A machine that stays offline would otherwise log the same line every minute.
    const isRepeat = this.#status.state === 'failed' && this.#status.reason === reason;
    this.#log[isRepeat ? 'debug' : 'warn'](
      { reason, err: isExplained ? error.cause : error },
      'model.failed',
    );
    this.#status = { state: 'failed', reason };
    this.#nextAttemptAt = Date.now() + Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
  }
}
