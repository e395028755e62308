import {
  badArgument,
  exportItem,
  ITEM_STORES,
  type ItemName,
  importItem,
  moveWork,
  type OutputOf,
  removeItem,
  ToolError,
} from '@scratchwork/contracts';
import type { CallOptions } from '@scratchwork/service-kit';
import { type ComposedCall, compose } from '../mcp/composed.ts';
import { placeOf } from '../spaces/spaces.ts';
import { TOOLS_OF } from './kinds.ts';
import { requireTools } from './reach.ts';

async function copyTo(
  target: CallOptions,
  name: ItemName,
  { services, options }: ComposedCall,
): Promise<OutputOf<ReturnType<typeof importItem>> & { revision: string }> {
  const store = ITEM_STORES[name.kind];
  const exported = await services.transfer(exportItem(store), name, options);
  const { body } = exported;
  // The target would otherwise wait for the rest of an item whose sender has died.
  const broken = new AbortController();
  body.once('error', () =>
    broken.abort(
      options.signal?.reason ??
        new ToolError('UNAVAILABLE', 'The item broke off on its way, and stays where it was.', {
          hint: 'Try again in a moment.',
        }),
    ),
  );
  try {
    const signal = AbortSignal.any([broken.signal, ...(target.signal ? [target.signal] : [])]);
    const imported = await services.transfer(importItem(store), name, { ...target, signal, body });
    imported.body.resume();
    return { ...imported.result, revision: exported.result.revision };
  } finally {
    body.destroy();
  }
}

/** The copy is durable before the original goes, so a crash may leave two and never none. */
export const moveItem = compose(moveWork, async ({ kind, id, to, copy = false }, call) => {
  const tools = TOOLS_OF[kind];
  requireTools(call, tools.read, tools.write, ...(copy ? [] : [tools.remove]));
  using target = await call.spaces.enter(call.options, to, 'write', 'to');
  if (target.workspace?.id === call.workspace?.id)
    throw badArgument(['to'], 'this is the space that the item would come from.', {
      hint: 'Name the space that it is in now as workspace.',
    });
  const { item, revision, warnings = [] } = await copyTo(target.options, { kind, id }, call);
  // The original goes to the trash. Otherwise a member could erase by moving, and a backup under way could miss both.
  const removal = { kind, id, revision, successor: item.id };
  const moved =
    !copy &&
    (await call.services.call(removeItem(ITEM_STORES[kind]), removal, call.options).then(
      () => true,
      (error: unknown) => {
        warnings.push(`It was copied, but the original may still be there. ${ToolError.from(error).message}`);
        return false;
      },
    ));
  return { ...item, ...placeOf(target, item), moved, warnings: warnings.length > 0 ? warnings : undefined };
});
