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
  hits: (Omit<Hit, 'kind' | 'workspace'> & { merit: number })[];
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
    hits: hits.map(({ scratch_id: id, title = id, snippet, cell_id, score, evicted }) => ({
      evicted,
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

async function inScenes({ query, limit }: Question, call: ComposedCall): Promise<Answer> {
  const { services, options, workspace } = call;
  const workspaceId = workspace?.id ?? options.context?.workspaceId;
  const words = wordsOf(query).join(' ').slice(0, QUERY_CHARACTERS);
  if (words === '' || workspaceId === undefined) return { hits: [] };
  // A context token for this workspace narrows the search. One for another has no bearing on it.
  const context = options.context?.workspaceId === workspaceId ? options.context : undefined;
  const { hits } = await services.call(
    searchScenes,
    { workspaceId, query: words, limit },
    { ...options, context },
  );
  return { hits: hits.map(byWords) };
}

const SEARCHES: Record<Kind, typeof inPads> = { pad: inPads, notebook: inNotebooks, scene: inScenes };
const KINDS = Object.keys(SEARCHES) as Kind[];

/** A workspace's scenes are open to its members. With no workspace named, a context token says whose to search. */
function toolFor(kind: Kind, { workspace }: ComposedCall): Tool {
  if (kind === 'scene') return workspace ? renderDiagram : workspaceTools.searchWorkspaceScenes;
  return kind === 'pad' ? scratchSearch : readNotebook;
}

async function ask(kind: Kind, question: Question, call: ComposedCall): Promise<Answer> {
  if (kind === 'scene' && !call.workspace && !call.options.context)
    throw (
      call.contextFailure ??
      new ToolError('FORBIDDEN', 'Scenes are in workspaces. Name one, or send a context token.')
    );
  requireTools(call, toolFor(kind, call));
  const late = new AbortController();
  using _timer = setTimeout(
    () => late.abort(new ToolError('UNAVAILABLE', 'Its service did not answer in time.')),
    PATIENCE_MS[kind],
  );
  const signal = AbortSignal.any([late.signal, ...(call.options.signal ? [call.options.signal] : [])]);
  return await SEARCHES[kind](question, { ...call, options: { ...call.options, signal } });
}

/** Unless it is asked for, a kind that the connection was never meant to reach is not missed. */
function kindsIn(call: ComposedCall, { kinds = [], workspace }: InputOf<typeof searchAll>): Kind[] {
  const inReach = KINDS.filter(
    (kind) =>
      call.connection.tools.has(toolFor(kind, call).name) || (kind === 'scene' && call.contextFailure),
  );
  const asked = kinds.length > 0 ? [...new Set(kinds)] : inReach.length > 0 ? inReach : KINDS;
  // Among all spaces, each workspace's scenes are searched in its own turn.
  return workspace === ALL_SPACES && !call.workspace ? asked.filter((kind) => kind !== 'scene') : asked;
}

function placeOfHit(
  kind: Kind,
  id: string,
  call: ComposedCall,
): Pick<Hit, 'workspace' | 'workspace_name' | 'url'> {
  if (kind !== 'scene') return placeOf(call, { kind, id });
  const workspace = call.workspace ?? { id: call.options.context?.workspaceId ?? '' };
  return placeOf({ ...call, workspace }, { kind: 'diagram', id });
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
    const placed = hits.map((hit, place) => ({
      kind,
      ...hit,
      ...placeOfHit(kind, hit.id, inside),
      merit: hit.merit / (1 + FADE * place),
    }));
    return { hits: placed, warning };
  };
  const spaces = await inEverySpace(input.workspace, call, (inside) =>
    Promise.all(kindsIn(inside, input).map((kind) => search(kind, inside))),
  );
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
