import {
  cursorAfter,
  type InputOf,
  ITEM_STORES,
  ItemKind,
  listItems,
  listWork,
  listWorkspaces,
  type RequestOf,
  readCursor,
  timeOf,
  type WorkItem,
  workspacesNamed,
} from '@scratchwork/contracts';
import { authorNamed } from '../authors.ts';
import { type ComposedCall, compose } from '../mcp/composed.ts';
import { isPersonal, placeOf, refusalsOf } from '../spaces/spaces.ts';
import { inEverySpace, partialFailure } from './every-space.ts';
import { TOOLS_OF } from './kinds.ts';
import { requireTools } from './reach.ts';

type Query = RequestOf<ReturnType<typeof listItems>>;

interface Found {
  items: WorkItem[];
  warnings?: string[];
  unavailable?: ItemKind[];
}

export const listOwnWorkspaces = compose(
  listWorkspaces,
  async (_input, { spaces, erasure, options, connection }) => {
    const own = await spaces.memberships.of(options);
    const defaults = isPersonal(connection.defaultWorkspace)
      ? []
      : workspacesNamed(own, connection.defaultWorkspace);
    erasure.runIfDue();
    return {
      workspaces: own.map((workspace) => {
        const { id, name, role, members } = workspace;
        const { read, write } = refusalsOf(workspace, options);
        return {
          id,
          name,
          role,
          members,
          is_default: defaults.includes(workspace) || undefined,
          note: (read ?? (role === 'VIEWER' ? undefined : write))?.message,
        };
      }),
    };
  },
);

async function listIn(query: Query, call: ComposedCall): Promise<Found[]> {
  const byStore = Map.groupBy(query.kinds, (kind) => ITEM_STORES[kind]);
  return Promise.all(
    [...byStore].map(async ([store, kinds]): Promise<Found> => {
      try {
        const { items, warnings } = await call.services.call(
          listItems(store),
          { ...query, kinds },
          call.options,
        );
        return {
          items: items.map((item) => ({
            ...item,
            ...placeOf(call, query.state === 'trash' ? undefined : item),
          })),
          warnings,
        };
      } catch (error) {
        return {
          items: [],
          unavailable: kinds,
          warnings: [`No ${kinds.join(' or ')} is listed. ${partialFailure(error, call).message}`],
        };
      }
    }),
  );
}

/** Sorts newest first. The order must be the same in every store and on every page, since the cursor relies on it. */
function newestFirst(a: WorkItem, b: WorkItem): number {
  if (a.updated_at !== b.updated_at) return a.updated_at < b.updated_at ? 1 : -1;
  const [first, second] = [a, b].map(({ workspace, kind }) => `${workspace} ${ITEM_STORES[kind]}`) as [
    string,
    string,
  ];
  // Within one store's answer, the stable sort keeps that store's order.
  return first < second ? -1 : Number(first > second);
}

function kindsFor({ kinds = [], state }: InputOf<typeof listWork>, call: ComposedCall): ItemKind[] {
  requireTools(call, ...kinds.map((kind) => TOOLS_OF[kind].read));
  const wanted = ItemKind.options.filter((kind) =>
    kinds.length > 0 ? kinds.includes(kind) : call.connection.tools.has(TOOLS_OF[kind].read.name),
  );
  return state === 'evicted' ? wanted.filter((kind) => kind === 'pad') : wanted;
}

export const listRecentWork = compose(listWork, async (input, call) => {
  const { state, since, author, limit, cursor } = input;
  const { until, given } = readCursor(cursor);
  const people = await call.people.list(call.options);
  const named = author === undefined ? undefined : authorNamed(author, people, call.options.principal);
  const query = {
    kinds: kindsFor(input, call),
    state,
    since: since === undefined ? undefined : Math.max(0, timeOf(since, Date.now())),
    until,
    authors: named?.principals,
    limit: given + limit + 1,
  };
  const { results, warnings } = await inEverySpace(input.workspace, call, (inside) => listIn(query, inside));
  const found = results.flat();
  const rest = found
    .flatMap(({ items }) => items)
    .sort(newestFirst)
    .filter(({ updated_at }, place) => place >= given || Date.parse(updated_at) !== until);
  const names = new Map(people.flatMap(({ id, name }) => (name === id ? [] : [[id, name]])));
  const items = rest
    .slice(0, limit)
    .map((item) => ({ ...item, updated_by_name: names.get(item.updated_by ?? '') }));
  const unavailable = [...new Set(found.flatMap((each) => each.unavailable ?? []))];
  if (named?.warning && items.length === 0) warnings.push(named.warning);
  const notes = [...new Set([...warnings, ...found.flatMap((each) => each.warnings ?? [])])];
  return {
    items,
    next_cursor: rest.length > limit ? cursorAfter(items, cursor) : undefined,
    unavailable: unavailable.length > 0 ? unavailable : undefined,
    warnings: notes.length > 0 ? notes : undefined,
  };
});
