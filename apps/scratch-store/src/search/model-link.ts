import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  DEFAULT_IDENTITY,
  embeddingStatus,
  embedPassages,
  embedQuery,
  type Operation,
  type OutputOf,
  type RequestOf,
  ToolError,
} from '@scratchwork/contracts';
import { type ServiceClient, sha256, untilAborted } from '@scratchwork/service-kit';
import type { Chunk, QueryVector } from '../store/search-index.ts';

const CALL_LIMIT_MS = 120_000;
const LOADING_POLL_MS = 50;
/** How long searches wait for a model that is loading. A busy machine needs many seconds, and clients give up at 60. */
const PATIENCE_MS = 30_000;
/** How long a search still waits for the embedder once an outage has lasted longer than `PATIENCE_MS`. */
const BRIEF_WAIT_MS = 1000;

function decode(base64: string): Float32Array {
  return new Float32Array(new Uint8Array(Buffer.from(base64, 'base64')).buffer);
}

function unavailable(reason: string): ToolError {
  return new ToolError('UNAVAILABLE', reason, { hint: 'Try again in a moment, or use mode "keyword".' });
}

/** This process's calls to the embedding service, and what they have shown of its state. */
export class ModelLink {
  /** A positive number derived from the fingerprint of the model last seen. Backups store it. */
  model: number | undefined;
  readonly #services: ServiceClient;
  readonly #calls = new Set<AbortController>();
  #isClosed = false;
  #isReady = false;
  /** When a search first asked for a vector that has not come since. */
  #waitingSince: number | undefined;

  constructor(services: ServiceClient) {
    this.#services = services;
  }

  /** Whether the last call found the model there. */
  get isReady(): boolean {
    return this.#isReady;
  }

  async readyModel(): Promise<number> {
    if (this.#isReady && this.model) return this.model;
    const status = await this.#call(embeddingStatus, {});
    if (status.state !== 'ready') throw unavailable(status.reason);
    return this.#heardFrom(status.fingerprint);
  }

  async passages(texts: string[]): Promise<{ model: number; passages: Chunk[][] }> {
    const { fingerprint, passages } = await this.#call(embedPassages, { texts });
    return {
      model: this.#heardFrom(fingerprint),
      passages: passages.map((chunks) => chunks.map((chunk) => ({ ...chunk, vector: decode(chunk.vector) }))),
    };
  }

  /**
   * Embeds a query, or resolves to the reason why it cannot. It waits for a model that is loading, but not for one that
   * is downloading or has failed. `PATIENCE_MS` counts from the start of an outage, not from each search.
   */
  async query(text: string, signal: AbortSignal): Promise<QueryVector | ToolError> {
    const now = Date.now();
    this.#waitingSince ??= now;
    const patientUntil = this.#waitingSince + PATIENCE_MS;
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), Math.max(patientUntil - now, 0) + BRIEF_WAIT_MS);
    try {
      // The call itself runs on, so that a late answer still ends the outage.
      return await untilAborted(
        this.#embedQuery(text, patientUntil),
        AbortSignal.any([signal, timeout.signal]),
      );
    } catch (error) {
      signal.throwIfAborted();
      return unavailable(
        error instanceof ToolError ? error.message : 'The search model did not answer in time.',
      );
    } finally {
      clearTimeout(timer);
    }
  }

  close(): void {
    this.#isClosed = true;
    for (const call of this.#calls) call.abort();
  }

  async #embedQuery(text: string, patientUntil: number): Promise<QueryVector> {
    while (!this.#isReady) {
      const status = await this.#call(embeddingStatus, {});
      if (status.state === 'ready') break;
      // Reset the wait, so that the loading that follows a download or a repair gets the full `PATIENCE_MS`.
      if (status.state !== 'loading') this.#waitingSince = undefined;
      if (status.state !== 'loading' || Date.now() >= patientUntil) throw unavailable(status.reason);
      await sleep(LOADING_POLL_MS);
    }
    const wasReady = this.#isReady;
    try {
      const { fingerprint, vector } = await this.#call(embedQuery, { text });
      return { model: this.#heardFrom(fingerprint), vector: decode(vector) };
    } catch (error) {
      // The service may have been restarted, and be loading its model.
      if (wasReady && Date.now() < patientUntil) return this.#embedQuery(text, patientUntil);
      throw error;
    }
  }

  #heardFrom(fingerprint: string): number {
    this.model = sha256(fingerprint).readUInt32BE() >>> 2 || 1;
    this.#isReady = true;
    this.#waitingSince = undefined;
    return this.model;
  }

  async #call<O extends Operation>(operation: O, input: RequestOf<O>): Promise<OutputOf<O>> {
    const caller = { ...DEFAULT_IDENTITY, requestId: randomUUID() };
    const call = new AbortController();
    const timer = setTimeout(() => call.abort(), CALL_LIMIT_MS);
    this.#calls.add(call);
    try {
      if (this.#isClosed) throw unavailable('The server is stopping.');
      return await this.#services.call(operation, input, { ...caller, signal: call.signal });
    } catch (error) {
      this.#isReady = false;
      throw error;
    } finally {
      clearTimeout(timer);
      this.#calls.delete(call);
    }
  }
}
