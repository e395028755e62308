import {
  type InputOf,
  type OutputOf,
  readNotebook,
  scratchSearch,
  searchAll,
  searchNotebooks,
  searchPads,
  searchScenes,
  type Tool,
  ToolError,
  workspaceTools,
} from '@scratchwork/contracts';
import { type ComposedCall, compose } from '../mcp/composed.ts';
import { wordsOf } from './query-words.ts';
import { requireTools } from './reach.ts';

type Hit = OutputOf<typeof searchAll>['hits'][number];
type Kind = Hit['kind'];
type Question = Pick<InputOf<typeof searchAll>, 'query' | 'limit'>;

interface Answer {
  /** Best first. `merit` is near 1 for what has all of the query, whatever its kind. */
  hits: (Omit<Hit, 'kind'> & { merit: number })[];
  warning?: string;
}

const QUERY_CHARACTERS = 1000;
/** A search of pads may wait for the model to load, and then for what it has to embed. */
const PATIENCE_MS: Record<Kind, number> = { pad: 50_000, notebook: 20_000, scene: 20_000 };
/** What a cell scores by its own words and meaning, before its neighbours add to that. */
const FULL_CELL_SCORE = 0.69;
/** Each further hit of a kind counts a little less, so that one kind cannot crowd out the others' best. */
const FADE = 0.05;

/** Squared, since a few of the words are weaker evidence than a pad's likeness in meaning. */
function byWords<Found extends { score: number }>({
  score,
  ...hit
}: Found): Omit<Found, 'score'> & { merit: number } {
  return { ...hit, merit: score ** 2 };
}

async function inPads(question: Question, { services, options }: ComposedCall): Promise<Answer> {
  const { hits, warnings } = await services.call(searchPads, question, options);
  return {
    hits: hits.map(({ scratch_id: id, title = id, snippet, cell_id, score }) => ({
      id,
      title,
      snippet,
      cell_id: cell_id ?? undefined,
      merit: Math.min(1, score / FULL_CELL_SCORE),
    })),
    warning: warnings?.join(' '),
  };
}

async function inNotebooks({ query, limit }: Question, { services, options }: ComposedCall): Promise<Answer> {
  const { hits, unsearched } = await services.call(
    searchNotebooks,
    { words: wordsOf(query), limit },
    options,
  );
  return { hits: hits.map(byWords), warning: unsearched };
}

async function inScenes({ query, limit }: Question, { services, options }: ComposedCall): Promise<Answer> {
  const words = wordsOf(query).join(' ').slice(0, QUERY_CHARACTERS);
  if (words === '') return { hits: [] };
  return { hits: (await services.call(searchScenes, { query: words, limit }, options)).hits.map(byWords) };
}

const SOURCES: Record<Kind, { tool: Tool; ask: typeof inPads }> = {
  pad: { tool: scratchSearch, ask: inPads },
  notebook: { tool: readNotebook, ask: inNotebooks },
  scene: { tool: workspaceTools.searchWorkspaceScenes, ask: inScenes },
};

async function ask(kind: Kind, question: Question, call: ComposedCall): Promise<Answer> {
  if (kind === 'scene' && call.contextFailure) throw call.contextFailure;
  if (kind === 'scene' && !call.options.context)
    throw new ToolError('FORBIDDEN', 'This connection has no context token.');
  requireTools(call, SOURCES[kind].tool);
  const late = new AbortController();
  using _timer = setTimeout(
    () => late.abort(new ToolError('UNAVAILABLE', 'Its service did not answer in time.')),
    PATIENCE_MS[kind],
  );
  const signal = AbortSignal.any([late.signal, ...(call.options.signal ? [call.options.signal] : [])]);
  return await SOURCES[kind].ask(question, { ...call, options: { ...call.options, signal } });
}

/** Unless it is asked for, a kind that the connection was never meant to reach is not missed. */
function kindsInReach({ connection, contextFailure }: ComposedCall): Kind[] {
  const kinds = Object.keys(SOURCES) as Kind[];
  return kinds.filter(
    (kind) => connection.tools.has(SOURCES[kind].tool.name) || (kind === 'scene' && contextFailure),
  );
}

export const searchEverything = compose(searchAll, async ({ kinds = [], query, limit }, call) => {
  const question = { query: query.trim().slice(0, QUERY_CHARACTERS).toWellFormed(), limit };
  const inReach = kindsInReach(call);
  const asked =
    kinds.length > 0 ? [...new Set(kinds)] : inReach.length > 0 ? inReach : (Object.keys(SOURCES) as Kind[]);
  const unavailable = new Set<Kind>();
  const answers = await Promise.all(
    asked.map(async (kind) => {
      const { hits, warning } = await ask(kind, question, call).catch((error: unknown): Answer => {
        if (!(error instanceof ToolError) || call.options.signal?.aborted) throw error;
        unavailable.add(kind);
        return { hits: [], warning: `No ${kind} was searched. ${error.message}` };
      });
      return {
        hits: hits.map((hit, place) => ({ kind, ...hit, merit: hit.merit / (1 + FADE * place) })),
        warning,
      };
    }),
  );
  const ranked = answers.flatMap(({ hits }) => hits).sort((a, b) => b.merit - a.merit);
  const warnings = answers.flatMap(({ warning }) => warning ?? []);
  return {
    hits: ranked.slice(0, limit).map(({ merit, ...hit }) => hit),
    unavailable: unavailable.size > 0 ? asked.filter((kind) => unavailable.has(kind)) : undefined,
    warnings: warnings.length > 0 ? warnings : undefined,
  };
});
