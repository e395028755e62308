import { type OutputOf, type searchPads, ToolError } from '@scratchwork/contracts';
import pLimit from 'p-limit';
import { type PadFilters, padMatcher } from '../pads/filters.ts';
import type { PadHead } from '../pads/model.ts';
import type { SpaceStore } from '../store/pad-store.ts';
import type {
  Candidate,
  Candidates,
  ComingVector,
  QueryVector,
  Scope,
  SearchIndex,
} from '../store/search-index.ts';
import { textsOf } from '../store/texts.ts';
import { documentsOf, PAD_ITSELF } from './documents.ts';
import { hitOf } from './hits.ts';
import type { Indexer } from './indexer.ts';
import type { ModelLink } from './model-link.ts';
import { type Match, placesBeside, rank } from './ranking.ts';
import { Rarity } from './rarity.ts';
import { clausesOf } from './text/query.ts';
import { isWholeText } from './text/slices.ts';
import { lineAt } from './text/snippet.ts';
import { searchWarnings } from './warnings.ts';

export type SearchInput = PadFilters & {
  query: string;
  mode: 'hybrid' | 'semantic' | 'keyword';
  limit: number;
  /** `limit` counts pads, each of which is shown by its best cell. */
  isByPad?: boolean;
  withEvicted?: boolean;
};
export type SearchOutput = Omit<OutputOf<typeof searchPads>, 'embedder'>;
type SearchHit = SearchOutput['hits'][number];

interface Parts {
  pads: SpaceStore;
  index: SearchIndex;
  indexer: Indexer;
  link: ModelLink;
}

/**
 * How long a search waits for earlier writes to be indexed, and for how many slices. `first` applies if the model has
 * just started.
 */
const WAIT = { usual: { ms: 2000, slices: 128 }, first: { ms: 10_000, slices: 1000 } };
const MOST_QUERY_CHARACTERS = 2000;
/** How many extra candidates to ask for, since an engine's order is rough and ignores neighbouring cells. */
const SPARE = { words: 25, meaning: 15 };
/** Long cells are read to count their lines, and each may be megabytes. */
const CELLS_AT_ONCE = 5;
const SAMPLE_SLICES = 1000;
/** Other processes' writes show in the sample after this long. */
const SAMPLE_MS = 60_000;

type Finder = (scope: Scope) => Promise<Candidates>;

/** One long cell, or with `isByPad` one long pad, can fill a whole list. The engine is then asked again without it. */
async function findEnough(
  find: Finder,
  { namespaces, tags, since, authors, limit, isByPad, withEvicted }: SearchInput,
): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  const seen = new Map<string, { pad: number; cell?: string }>();
  for (let round = 0; round < limit; round++) {
    const { found, isFull } = await find({
      namespaces,
      tags,
      since,
      authors,
      isLiveOnly: !withEvicted,
      except: [...seen.values()],
    });
    candidates.push(...found);
    for (const { pad, cell } of found)
      seen.set(isByPad ? `${pad}` : `${pad} ${cell}`, isByPad ? { pad } : { pad, cell });
    if (!isFull || seen.size >= limit) break;
  }
  return candidates;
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
    const embedding = Promise.resolve(input.mode === 'keyword' ? undefined : link.query(query, signal));
    const vector = embedding.then(
      (made) => (made instanceof ToolError ? undefined : made),
      () => undefined,
    );
    if (!wasReady) await embedding;
    // The model embeds the query and the latest writes while the engine looks for words.
    const model = input.mode !== 'keyword' && link.isReady ? link.model : undefined;
    const wait = WAIT[model && !wasReady ? 'first' : 'usual'];
    const deadline = Date.now() + wait.ms;
    let [pending] = await Promise.all([
      indexer.waitForText(input, deadline, signal),
      model && index.useModel(model),
    ]);
    const fresh =
      input.mode === 'keyword'
        ? undefined
        : await indexer.awaitVectors(input, model ? wait.slices : 0, deadline, signal);
    const matches = await this.#matches(query, vector, input, async () => {
      // A cell whose pad is not indexed may be in both counts.
      pending = Math.max(pending, (await fresh?.finish()) ?? 0);
      return fresh?.keys.length ? index.byKeys(fresh.keys, await vector) : [];
    });
    const embedded = await embedding;
    const failure = embedded instanceof ToolError ? embedded : undefined;
    if (failure && input.mode === 'semantic') throw failure;
    // The embedding service was replaced by one with another model.
    if (embedded && !failure && (await vector)?.model !== model) return this.search(input, signal);

    const hits = await this.#liveHits(matches, input);
    const warnings = searchWarnings(failure, pending);
    return {
      hits,
      mode: failure ? 'keyword' : input.mode,
      ...(pending > 0 && { pending }),
      ...(warnings && { warnings }),
    };
  }

  async #matches(
    query: string,
    vector: ComingVector,
    input: SearchInput,
    latest: () => Promise<Candidate[]>,
  ): Promise<Match[]> {
    const { index } = this.#parts;
    const [clauses, rarity] = [clausesOf(query), await this.#rarity()];
    const words = input.mode === 'semantic' ? [] : clauses.map((clause) => rarity.wordsFor(clause));
    const byWords: Finder = (scope) => index.byWords(words, scope, input.limit + SPARE.words, vector);
    const byMeaning =
      (known: QueryVector): Finder =>
      (scope) =>
        index.byMeaning(known, scope, input.limit + SPARE.meaning);
    const lists = await Promise.all([
      words.length > 0 ? findEnough(byWords, input) : [],
      vector.then((known) => (known ? findEnough(byMeaning(known), input) : [])),
    ]);
    const candidates = new Map(lists.flat().map((candidate) => [candidate.key, candidate]));
    const ranked = (): Match[] => rank([...candidates.values()], clauses, rarity, input.mode !== 'semantic');
    const matches = ranked();
    const places = input.mode === 'semantic' || input.isByPad ? [] : placesBeside(matches);
    const beside =
      places.length > 0 ? (await index.atPlaces(places, 2 * places.length, await vector)).found : [];
    const more = [...beside, ...(await latest())];
    for (const candidate of more) candidates.set(candidate.key, candidate);
    return more.length > 0 ? ranked() : matches;
  }

  /** The best matches that their pads still hold. A write may have landed since a pad was indexed. */
  async #liveHits(matches: Match[], input: SearchInput): Promise<SearchHit[]> {
    const { pads } = this.#parts;
    const passes = padMatcher(input);
    const hits = new Map<unknown, [Match, PadHead]>();
    while (matches.length > 0 && hits.size < input.limit) {
      const next = matches.splice(0, input.isByPad ? matches.length : input.limit);
      const heads = await pads.heads({
        state: input.withEvicted ? 'kept' : 'live',
        uids: [...new Set(next.map(({ slice }) => slice.pad))],
      });
      for (const match of next) {
        const head = heads.find(({ uid }) => uid === match.slice.pad);
        const place = input.isByPad ? head : match;
        if (!head || !passes(head) || hits.has(place) || hits.size === input.limit) continue;
        if (head.version === match.slice.version || (await this.#isStillThere(match.slice)))
          hits.set(place, [match, head]);
      }
    }
    const placed = await pLimit(CELLS_AT_ONCE).map(hits.values(), ([match, head]) => this.#hit(match, head));
    return placed.filter((hit) => hit !== undefined);
  }

  async #hit({ slice, score, snippet, offset }: Match, head: PadHead): Promise<SearchHit | undefined> {
    const firstLine = await this.#firstLineOf(slice);
    if (firstLine === undefined) return undefined;
    const found = {
      score: Math.round(1e4 * Math.min(1, Math.max(0, score))) / 1e4,
      snippet: snippet(),
      line: firstLine + lineAt(slice.text, offset()) - 1,
    };
    return { ...hitOf(head, slice.cell, found), ...(head.evictedAt !== undefined && { evicted: true }) };
  }

  /**
   * The line of its cell on which a slice starts, or undefined if a write has just removed the slice. The index does
   * not store this, since any edit above the slice would change it.
   */
  async #firstLineOf({ pad, cell, text }: Candidate): Promise<number | undefined> {
    if (cell === PAD_ITSELF || isWholeText(text)) return 1;
    const { pads } = this.#parts;
    const content = (await pads.pad(pad))?.cells.find(({ id }) => id === cell)?.content;
    const whole = content ? (await textsOf(pads, [content]))(content).toWellFormed() : '';
    const start = whole.indexOf(text);
    return start < 0 ? undefined : lineAt(whole, start);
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
      // The old sample stays in use until the new one has been drawn.
      draw().catch(() => undefined);
    }
    return sample.rarity;
  }
}
