import {
  ITEM_STORES,
  type ItemName,
  type ItemVersion,
  listItemVersions,
  quote,
  restoreItem,
  restoreWork,
  ToolError,
} from '@scratchwork/contracts';
import { compose } from '../mcp/composed.ts';
import { placeOf } from '../spaces/spaces.ts';
import { TOOLS_OF } from './kinds.ts';
import { requireTools } from './reach.ts';

const MAX_LISTED = 50;

function nothingToRestore(
  { kind, id }: ItemName,
  version: string | undefined,
  versions: ItemVersion[],
): ToolError {
  const problem =
    version === undefined
      ? `id: no ${kind} ${quote(id)} is in the trash${kind === 'pad' ? ' or evicted' : ''}.`
      : `version: the ${kind} ${quote(id)} has no version ${quote(version)}.`;
  return new ToolError('NOT_FOUND', problem, {
    hint:
      versions.length > 0
        ? 'Give one of details.versions as version.'
        : 'list_work with state "trash" shows what can be restored.',
    details: {
      argument: version === undefined ? 'id' : 'version',
      versions: versions.slice(0, MAX_LISTED),
      total: versions.length,
    },
  });
}

export const restoreAnyItem = compose(restoreWork, async ({ version, ...name }, call) => {
  const { services, options } = call;
  requireTools(call, TOOLS_OF[name.kind].write);
  const store = ITEM_STORES[name.kind];
  try {
    const { item, warnings } = await services.call(restoreItem(store), { ...name, version }, options);
    return { ...item, ...placeOf(call, item), warnings };
  } catch (error) {
    if (ToolError.from(error).code !== 'NOT_FOUND') throw error;
    throw nothingToRestore(
      name,
      version,
      (await services.call(listItemVersions(store), name, options)).versions,
    );
  }
});
