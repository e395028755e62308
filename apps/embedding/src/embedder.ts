import { setImmediate as nextTurn } from 'node:timers/promises';
import { ToolError } from '@scratchwork/contracts';
import { sha256 } from '@scratchwork/service-kit';
import { batchesOf } from './batches.ts';
import type { RunnerPool } from './inference/runner-pool.ts';
import { type Runners, startRunners } from './inference/start.ts';
import type { Model } from './model/read.ts';
import { type Chunk, chunksOf, MOST_CHARACTERS_PER_TOKEN } from './text/chunks.ts';
import { Encoder } from './text/encoder.ts';

interface EmbedderOptions {
  device: string;
  batchSize: number;
  /** Runs when the model, having worked, no longer does. */
  onLost: (error: unknown) => void;
}

type PassageChunk = Chunk & { textIndex: number };

/** Raise it when the same model and text would give other chunks or vectors, so that stores embed again. */
const RECIPE = 1;
/** How many chunks are tokenised and sorted before any of them runs. */
const GROUP_SIZE = 256;
/**
 * The most tokens in a batch on a CPU. Larger batches are no faster, and a short one lets a cancelled call stop sooner.
 */
const CPU_BATCH_TOKENS = 512;

/** A loaded model. */
export class Embedder {
  /** Leaves out device and precision, which do not move a vector enough to matter. */
  readonly fingerprint: string;
  readonly runners: Runners;
  readonly #options: EmbedderOptions;
  readonly #encoder: Encoder;
  #isClosed = false;

  private constructor(
    { weights, pooling, text }: Model,
    encoder: Encoder,
    runners: Runners,
    options: EmbedderOptions,
  ) {
    this.fingerprint = sha256(JSON.stringify([RECIPE, weights.sha256, pooling, text])).toString('hex', 0, 16);
    this.runners = runners;
    this.#encoder = encoder;
    this.#options = options;
  }

  static async start(model: Model, options: EmbedderOptions): Promise<Embedder> {
    const encoder = new Encoder(model.text);
    const probe = encoder.truncate(encoder.encode('The nightly backup ran out of disk space.', 'passage'));
    return new Embedder(model, encoder, await startRunners(model, options.device, probe), options);
  }

  /** Only as much of the text as fits the window counts. */
  async query(text: string, signal: AbortSignal): Promise<Float32Array> {
    const head = text.trimStart().slice(0, this.#encoder.window * MOST_CHARACTERS_PER_TOKEN);
    const ids = this.#encoder.truncate(this.#encoder.encode(head, 'query'));
    const [vector] = await this.#run(this.runners.foreground, [ids], signal);
    return vector as Float32Array;
  }

  /** Yields the chunks of all the texts, in order. */
  async *passages(
    texts: string[],
    signal: AbortSignal,
  ): AsyncGenerator<PassageChunk & { vector: Float32Array }> {
    for await (const group of this.#groups(texts, signal)) {
      // Logs and tables repeat themselves, and equal tokens give equal vectors.
      const distinct = new Map(group.map(({ ids }) => [ids.join(), ids]));
      const vectors = await this.#embedRows([...distinct.values()], signal);
      for (const chunk of group) yield { ...chunk, vector: vectors.get(chunk.ids.join()) as Float32Array };
    }
  }

  close(): void {
    this.#isClosed = true;
    this.runners.foreground.close();
    this.runners.background.close();
  }

  async *#groups(texts: string[], signal: AbortSignal): AsyncGenerator<PassageChunk[]> {
    let group: PassageChunk[] = [];
    for (const [textIndex, text] of texts.entries()) {
      for (const chunk of chunksOf(text, this.#encoder)) {
        group.push({ ...chunk, textIndex });
        // Yield to the event loop, so that a query or this call's cancellation gets through.
        await nextTurn();
        signal.throwIfAborted();
        if (group.length < GROUP_SIZE) continue;
        yield group;
        group = [];
      }
    }
    yield group;
  }

  /** A call queues few batches at a time, so calls take turns and a short one is not held up by a long one. */
  async #embedRows(rows: number[][], signal: AbortSignal): Promise<Map<string, Float32Array | undefined>> {
    const { device, batchSize } = this.#options;
    const batches = batchesOf(rows, batchSize, device === 'cpu' ? CPU_BATCH_TOKENS : Infinity).values();
    const vectors = new Map<string, Float32Array | undefined>();
    const work = async (): Promise<void> => {
      for (const batch of batches) {
        const results = await this.#run(this.runners.background, batch, signal);
        for (const [index, ids] of batch.entries()) vectors.set(ids.join(), results[index]);
      }
    };
    await Promise.all(Array.from({ length: this.runners.background.size }, work));
    return vectors;
  }

  async #run(pool: RunnerPool, rows: number[][], signal: AbortSignal): Promise<Float32Array[]> {
    try {
      return await pool.run(rows, signal);
    } catch (error) {
      signal.throwIfAborted();
      if (!this.#isClosed) this.#options.onLost(error);
      throw new ToolError('UNAVAILABLE', 'The search model stopped.', { hint: 'Try again in a moment.' });
    }
  }
}
