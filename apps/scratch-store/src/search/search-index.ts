import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  type InputOf,
  type OutputOf,
  type SearchHit,
  type scratchSearch,
  ToolError,
} from '@scratchwork/contracts';
import type { ServiceEnvironment } from '@scratchwork/service-kit';
import { padMatcher } from '../pads/filters.ts';
import type { PadHead, PadSource } from '../pads/model.ts';
import { IndexArchive } from './archive.ts';
import { Backlog, type Indexers } from './backlog.ts';
import { documentsOf } from './indexing/documents.ts';
import { PAD_ITSELF } from './indexing/entries.ts';
import { type IndexCopy, Ledger } from './indexing/ledger.ts';
import { TextIndexer } from './indexing/text-indexer.ts';
import { VectorIndexer } from './indexing/vector-indexer.ts';
import { ModelLink } from './model-link.ts';
import { Progress } from './progress.ts';
import { Arena } from './ranking/arena.ts';
import { type Match, rank } from './ranking/rank.ts';
import type { Question } from './ranking/scan.ts';
import { Scope } from './ranking/scope.ts';
import { RowsLost } from './store/row-store.ts';
import { clausesOf } from './text/query.ts';
import { searchWarnings } from './warnings.ts';

interface SearchIndexOptions {
  pads: PadSource;
  /** A folder that belongs to this index alone. */
  path: string;
  copy?: IndexCopy;
  tenantKey: string;
  environment: ServiceEnvironment;
}

type Input = InputOf<typeof scratchSearch> & Pick<Question, 'isByPad'>;
type Output = OutputOf<typeof scratchSearch>;

const BACKLOG_WAIT_MS = 2000;
/** Nothing could be embedded while the model was starting, so the first search gives the backlog longer. */
const FIRST_BACKLOG_WAIT_MS = 10_000;
const MOST_QUERY_CHARACTERS = 2000;

/** One tenant's search index. It follows the pads in the background, and all of it can be rebuilt from them. */
export class SearchIndex {
  readonly archive: IndexArchive;
  readonly #pads: PadSource;
  readonly #embedder: string;
  readonly #link: ModelLink;
  readonly #indexers: Indexers;

  private constructor({ pads, tenantKey, environment }: SearchIndexOptions, ledger: Ledger) {
    const { log, services, settings } = environment;
    const link = new ModelLink(services, tenantKey);
    const progress = new Progress();
    const onProgress = (): void => progress.notify();
    const vectors = new VectorIndexer({ ledger, link, log, onProgress });
    const text = new TextIndexer({ pads, ledger, log, onProgress, onIndexed: (cell) => vectors.add(cell) });
    this.archive = new IndexArchive(ledger);
    this.#pads = pads;
    // A local model is named by its folder, since no result shows a path on the server.
    this.#embedder = settings.embedding_model.replace(/^(?:[~.]*|[A-Za-z]:)[/\\](?:.*[/\\])?(?=[^/\\])/, '');
    this.#link = link;
    this.#indexers = { ledger, text, vectors, progress };
  }

  static async open(options: SearchIndexOptions): Promise<SearchIndex> {
    const { path, pads, environment, copy } = options;
    return new SearchIndex(options, await Ledger.open(path, pads, environment.log, copy));
  }

  async search(input: Input, signal: AbortSignal): Promise<Output> {
    const deadline = Date.now() + BACKLOG_WAIT_MS;
    for (;;) {
      try {
        return await this.#search(input, deadline, signal);
      } catch (error) {
        // Each such failure has rid the index of a damaged table.
        if (!(error instanceof RowsLost)) throw error;
      }
    }
  }

  /** Starts to take deleted and replaced text off the disk. */
  eraseStale(): void {
    this.#indexers.ledger.eraseStale();
  }

  async close(): Promise<void> {
    const { ledger, text, vectors } = this.#indexers;
    const stopped = Promise.all([text.close(), vectors.close()]);
    this.#link.close();
    await stopped;
    await ledger.close();
  }

  async #search(input: Input, deadline: number, signal: AbortSignal): Promise<Output> {
    const query = input.query.trimStart().slice(0, MOST_QUERY_CHARACTERS);
    const passes = padMatcher(input);
    const backlog = new Backlog([...this.#pads.heads()].filter(passes), this.#pads, this.#indexers);
    const embedding = input.mode === 'keyword' ? undefined : this.#link.query(query, signal);
    const vector = Promise.resolve(embedding).then((embedded) => {
      if (!(embedded instanceof ToolError)) return embedded;
      if (input.mode === 'semantic') throw embedded;
      return undefined;
    });
    const question: Question = {
      scoresWords: input.mode !== 'semantic',
      clauses: clausesOf(query),
      vector,
      limit: input.limit,
      isByPad: input.isByPad,
    };
    const [{ matches, pending }] = await Promise.all([
      this.#match(question, backlog, input.mode !== 'keyword', deadline, signal),
      vector,
    ]);
    const mode = (await vector) ? input.mode : 'keyword';
    const hits: SearchHit[] = [];
    for (const match of matches) {
      const head = await this.#headIfLive(match);
      if (input.isByPad && hits.some(({ scratch_id }) => scratch_id === head?.id)) continue;
      if (head && passes(head) && hits.push(toHit(match, head)) === input.limit) break;
    }
    const embedded = await embedding;
    const warnings = searchWarnings(embedded instanceof ToolError ? embedded : undefined, pending);
    return {
      hits,
      embedder: this.#embedder,
      mode,
      ...(pending > 0 && { pending }),
      ...(warnings && { warnings }),
    };
  }

  async #match(
    question: Question,
    backlog: Backlog,
    needsVectors: boolean,
    deadline: number,
    signal: AbortSignal,
  ): Promise<{ matches: Match[]; pending: number }> {
    const { rows } = this.#indexers.ledger;
    const rankFor = (model: number | undefined, vector: Question['vector']): Promise<Match[]> =>
      rows.reading(async () => {
        using arena = new Arena();
        return await rank(
          rows,
          new Scope(backlog.searchable(), model, arena),
          { ...question, vector },
          signal,
        );
      });
    const wasReady = this.#link.readyModel !== undefined;
    // The turn lets the query leave for the embedder before any scan holds up the thread.
    await Promise.all([backlog.waitForText(deadline, signal), nextTurn()]);
    const expected = this.#link.readyModel;
    if (expected !== undefined && backlog.count(needsVectors) === 0) {
      // With nothing to wait for, the words are scanned while the query is embedded.
      const ofExpectedModel = question.vector.then(
        (vector) => (vector?.model === expected ? vector : undefined),
        () => undefined,
      );
      const matches = await rankFor(expected, ofExpectedModel);
      if ((await ofExpectedModel) === (await question.vector)) return { matches, pending: 0 };
    }
    const vector = await question.vector;
    if (vector) {
      const until = wasReady ? deadline : Date.now() + FIRST_BACKLOG_WAIT_MS;
      await backlog.waitForText(until, signal);
      await backlog.waitForVectors(until, signal);
    }
    const pending = backlog.count(needsVectors);
    return { matches: await rankFor(vector?.model, question.vector), pending };
  }

  /** A write may have landed while the search waited. Only then is a pad loaded. */
  async #headIfLive({ cell, version }: Match): Promise<PadHead | undefined> {
    const head = this.#pads.head(cell.pad.uid);
    if (!head || cell.version !== version) return undefined;
    if (head.version === cell.pad.version) return head;
    const pad = await this.#pads.load(head.uid);
    const document = pad && documentsOf(pad).find(({ id }) => id === cell.id);
    return document?.version === version ? pad?.head : undefined;
  }
}

function toHit({ cell, score, snippet }: Match, head: PadHead): SearchHit {
  return {
    scratch_id: head.id,
    cell_id: cell.id === PAD_ITSELF ? null : cell.id,
    title: head.title,
    namespace: head.namespace,
    tags: [...new Set([...head.tags, ...head.cellTags])],
    score: Math.round(1e4 * Math.min(1, Math.max(0, score))) / 1e4,
    snippet: snippet(),
  };
}
