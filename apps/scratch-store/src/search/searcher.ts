import {
  type InputOf,
  type OutputOf,
  type SearchHit,
  type scratchSearch,
  ToolError,
} from '@scratchwork/contracts';
import { padMatcher } from '../pads/filters.ts';
import type { PadHead } from '../pads/model.ts';
import type { PadReader } from '../store/pad-store.ts';
import type { Candidate, Candidates, QueryVector, Scope, SearchIndex } from '../store/search-index.ts';
import { documentsOf, PAD_ITSELF } from './documents.ts';
import type { Indexer } from './indexer.ts';
import type { ModelLink } from './model-link.ts';
import { type Match, placesBeside, rank } from './ranking.ts';
import { Rarity } from './rarity.ts';
import { clausesOf } from './text/query.ts';
import { searchWarnings } from './warnings.ts';

export type SearchInput = InputOf<typeof scratchSearch> & {
  /** `limit` counts pads, each of which is shown by its best cell. */
  isByPad?: boolean;
};
export type SearchOutput = Omit<OutputOf<typeof scratchSearch>, 'embedder'>;

interface Parts {
  pads: PadReader;
  index: SearchIndex;
  indexer: Indexer;
  link: ModelLink;
}

/** How long a search waits for earlier writes, and for how many slices. Both are more if the model was starting. */
const WAIT = { usual: { ms: 2000, slices: 128 }, first: { ms: 10_000, slices: 1000 } };
const MOST_QUERY_CHARACTERS = 2000;
/** An engine's order is rough and knows no context, so it is asked for this many more than the limit. */
const SPARE = { words: 25, meaning: 15 };
const SAMPLE_SLICES = 1000;
/** Other processes' writes show in the sample after this long. */
const SAMPLE_MS = 60_000;

type Finder = (scope: Scope) => Promise<Candidates>;

/** One long cell, or with `isByPad` one long pad, can fill a whole list. The engine is then asked again without it. */
async function findEnough(
  find: Finder,
  { namespaces, tags, limit, isByPad }: SearchInput,
): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  const seen = new Map<string, { pad: number; cell?: string }>();
  for (let round = 0; round < limit; round++) {
    const { found, isFull } = await find({ namespaces, tags, except: [...seen.values()] });
    candidates.push(...found);
    for (const { pad, cell } of found)
      seen.set(isByPad ? `${pad}` : `${pad} ${cell}`, isByPad ? { pad } : { pad, cell });
    if (!isFull || seen.size >= limit) break;
  }
  return candidates;
}

function toHit({ slice, score, snippet }: Match, head: PadHead): SearchHit {
  return {
    scratch_id: head.id,
    cell_id: slice.cell === PAD_ITSELF ? null : slice.cell,
    title: head.title,
    namespace: head.namespace,
    tags: [...new Set([...head.tags, ...head.cellTags])],
    score: Math.round(1e4 * Math.min(1, Math.max(0, score))) / 1e4,
    snippet: snippet(),
  };
}

/** Answers one space's searches: it waits for fresh writes, has the engine find candidates, and ranks those. */
export class Searcher {
  readonly #parts: Parts;
  #sample: { rarity: Rarity; at: number; changes: number } | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async search(input: SearchInput, signal: AbortSignal): Promise<SearchOutput> {
    const { index, indexer, link } = this.#parts;
    const query = input.query.trimStart().slice(0, MOST_QUERY_CHARACTERS);
    const wasReady = link.isReady;
    let deadline = Date.now() + WAIT.usual.ms;
    let [embedded, pending] = await Promise.all([
      input.mode === 'keyword' ? undefined : link.query(query, signal),
      indexer.waitForText(input, deadline, signal),
    ]);
    const [failure, vector] = embedded instanceof ToolError ? [embedded] : [undefined, embedded];
    if (failure && input.mode === 'semantic') throw failure;
    if (vector && !wasReady) {
      deadline = Date.now() + WAIT.first.ms;
      if (pending > 0) pending = await indexer.waitForText(input, deadline, signal);
    }
    if (vector) await index.useModel(vector.model);
    const few = vector ? WAIT[wasReady ? 'usual' : 'first'].slices : 0;
    // A cell whose pad is not indexed may be in both counts.
    if (embedded) pending = Math.max(pending, await indexer.waitForVectors(input, few, deadline, signal));

    const hits = await this.#liveHits(await this.#matches(query, vector, input), input);
    const warnings = searchWarnings(failure, pending);
    return {
      hits,
      mode: vector ? input.mode : 'keyword',
      ...(pending > 0 && { pending }),
      ...(warnings && { warnings }),
    };
  }

  async #matches(query: string, vector: QueryVector | undefined, input: SearchInput): Promise<Match[]> {
    const { index } = this.#parts;
    const [clauses, rarity] = [clausesOf(query), await this.#rarity()];
    const words = input.mode === 'semantic' ? [] : clauses.map((clause) => rarity.wordsFor(clause));
    const finders: Finder[] = [];
    if (words.length > 0)
      finders.push((scope) => index.byWords(words, scope, input.limit + SPARE.words, vector));
    if (vector) finders.push((scope) => index.byMeaning(vector, scope, input.limit + SPARE.meaning));
    const found = (await Promise.all(finders.map((find) => findEnough(find, input)))).flat();
    const candidates = new Map(found.map((candidate) => [candidate.key, candidate]));
    const ranked = (): Match[] => rank([...candidates.values()], clauses, rarity, input.mode !== 'semantic');
    const matches = ranked();
    const places = input.mode === 'semantic' || input.isByPad ? [] : placesBeside(matches);
    if (places.length === 0) return matches;
    const beside = await index.atPlaces(places, 2 * places.length, vector);
    for (const candidate of beside.found) candidates.set(candidate.key, candidate);
    return ranked();
  }

  /** The best matches that their pads still hold. A write may have landed since a pad was indexed. */
  async #liveHits(matches: Match[], input: SearchInput): Promise<SearchHit[]> {
    const { pads } = this.#parts;
    const passes = padMatcher(input);
    const hits = new Map<unknown, SearchHit>();
    while (matches.length > 0 && hits.size < input.limit) {
      const next = matches.splice(0, input.isByPad ? matches.length : input.limit);
      const heads = await pads.heads({
        state: 'live',
        uids: [...new Set(next.map(({ slice }) => slice.pad))],
      });
      for (const match of next) {
        const head = heads.find(({ uid }) => uid === match.slice.pad);
        const place = input.isByPad ? head : match;
        if (!head || !passes(head) || hits.has(place) || hits.size === input.limit) continue;
        if (head.version === match.slice.version || (await this.#isStillThere(match.slice)))
          hits.set(place, toHit(match, head));
      }
    }
    return [...hits.values()];
  }

  async #isStillThere({ pad: uid, cell, version, text }: Candidate): Promise<boolean> {
    const pad = await this.#parts.pads.pad(uid);
    const document =
      pad && pad.head.version >= version ? documentsOf(pad).find(({ id }) => id === cell) : undefined;
    if (!document) return false;
    return (
      document.version <= version ||
      ('text' in document.content && document.content.text.toWellFormed().includes(text))
    );
  }

  async #rarity(): Promise<Rarity> {
    const { index, indexer } = this.#parts;
    const draw = async (): Promise<Rarity> => {
      const [at, changes] = [Date.now(), indexer.changes];
      this.#sample = { rarity: new Rarity(await index.sample(SAMPLE_SLICES)), at, changes };
      return this.#sample.rarity;
    };
    const sample = this.#sample;
    if (!sample || indexer.changes - sample.changes > sample.rarity.total / 10) return draw();
    if (Date.now() - sample.at > SAMPLE_MS) {
      sample.at = Date.now();
      // The old one serves until this succeeds.
      draw().catch(() => undefined);
    }
    return sample.rarity;
  }
}
