import {
  ALL_SPACES,
  type InputOf,
  type OutputOf,
  readNotebook,
  renderDiagram,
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
import { placeOf } from '../spaces/spaces.ts';
import { inEverySpace, partialFailure } from './every-space.ts';
import { wordsOf } from './query-words.ts';
import { requireTools } from './reach.ts';

type Hit = OutputOf<typeof searchAll>['hits'][number];
type Kind = Hit['kind'];
type Question = Pick<InputOf<typeof searchAll>, 'query' | 'limit'>;

interface Answer {
  /** Best first. `merit` is near 1 for what has all of the query, whatever its kind. */
  hits: (Omit<Hit, 'kind' | 'workspace'> & { merit: number; workspaceId?: string })[];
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
    hits: hits.map(({ scratch_id: id, title = id, snippet, cell_id, line, score, evicted }) => ({
      evicted,
      id,
      title,
      snippet,
      cell_id: cell_id ?? undefined,
      line,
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

/** The space's own diagrams. In the personal space, also those of the workspace that a context token names. */
async function inScenes({ query, limit }: Question, call: ComposedCall): Promise<Answer> {
  const { services, options, workspace, connection } = call;
  const words = wordsOf(query).join(' ').slice(0, QUERY_CHARACTERS);
  if (words === '') return { hits: [] };
  const search = async (workspaceId?: string): Promise<Answer['hits']> => {
    const { hits } = await services.call(searchScenes, { workspaceId, query: words, limit }, options);
    return hits.map((hit) => ({ ...byWords(hit), workspaceId }));
  };
  const isOpen = ({ name }: Tool): boolean => connection.tools.has(name);
  const ofToken = workspace ? undefined : options.context?.workspaceId;
  const found = await Promise.all([
    isOpen(renderDiagram) ? search() : [],
    ofToken && isOpen(workspaceTools.searchWorkspaceScenes) ? search(ofToken) : [],
  ]);
  const failure = workspace ? undefined : call.contextFailure;
  return {
    hits: found.flat().sort((a, b) => b.merit - a.merit),
    warning: failure && `The workspace of the context token was not searched. ${failure.message}`,
  };
}

const SEARCHES: Record<Kind, typeof inPads> = { pad: inPads, notebook: inNotebooks, scene: inScenes };
const KINDS = Object.keys(SEARCHES) as Kind[];

function toolFor(kind: Kind, { workspace, options, connection }: ComposedCall): Tool {
  if (kind !== 'scene') return kind === 'pad' ? scratchSearch : readNotebook;
  const hasOnlyToken = !workspace && options.context && !connection.tools.has(renderDiagram.name);
  return hasOnlyToken ? workspaceTools.searchWorkspaceScenes : renderDiagram;
}

async function ask(kind: Kind, question: Question, call: ComposedCall): Promise<Answer> {
  requireTools(call, toolFor(kind, call));
  const late = new AbortController();
  using _timer = setTimeout(
    () => late.abort(new ToolError('UNAVAILABLE', 'Its service did not answer in time.')),
    PATIENCE_MS[kind],
  );
  const signal = AbortSignal.any([late.signal, ...(call.options.signal ? [call.options.signal] : [])]);
  return await SEARCHES[kind](question, { ...call, options: { ...call.options, signal } });
}

/** The kinds to search: those that were asked for, or by default those that the connection has tools for. */
function kindsIn(call: ComposedCall, { kinds = [] }: InputOf<typeof searchAll>): Kind[] {
  const inReach = KINDS.filter((kind) => call.connection.tools.has(toolFor(kind, call).name));
  return kinds.length > 0 ? [...new Set(kinds)] : inReach.length > 0 ? inReach : KINDS;
}

export const searchEverything = compose(searchAll, async (input, call) => {
  const { query, limit } = input;
  const question = { query: query.trim().slice(0, QUERY_CHARACTERS).toWellFormed(), limit };
  const unavailable = new Set<Kind>();
  const search = async (
    kind: Kind,
    inside: ComposedCall,
  ): Promise<{ hits: (Hit & { merit: number })[]; warning?: string }> => {
    const { hits, warning } = await ask(kind, question, inside).catch((error: unknown): Answer => {
      const { message } = partialFailure(error, inside);
      unavailable.add(kind);
      return { hits: [], warning: `No ${kind} was searched. ${message}` };
    });
    const placed = hits.map(({ workspaceId: id, ...hit }, place) => ({
      kind,
      ...hit,
      ...placeOf(id ? { ...inside, workspace: { id } } : inside, {
        kind: kind === 'scene' ? 'diagram' : kind,
        id: hit.id,
      }),
      merit: hit.merit / (1 + FADE * place),
    }));
    return { hits: placed, warning };
  };
  const spaces = await inEverySpace(input.workspace, call, (space) => {
    // When all spaces are searched, the context token's workspace is searched as one of them, so leave it out of the
    // personal space's search.
    const isTokenIdle = input.workspace === ALL_SPACES && !space.workspace;
    const inside = isTokenIdle ? { ...space, options: { ...space.options, context: undefined } } : space;
    return Promise.all(kindsIn(inside, input).map((kind) => search(kind, inside)));
  });
  const answers = spaces.results.flat();
  const ranked = answers
    .flatMap(({ hits }) => hits)
    .sort((a, b) => b.merit - a.merit || a.workspace.localeCompare(b.workspace));
  const warnings = [...new Set([...spaces.warnings, ...answers.flatMap(({ warning }) => warning ?? [])])];
  return {
    hits: ranked.slice(0, limit).map(({ merit, ...hit }) => hit),
    unavailable: unavailable.size > 0 ? KINDS.filter((kind) => unavailable.has(kind)) : undefined,
    warnings: warnings.length > 0 ? warnings : undefined,
  };
});
