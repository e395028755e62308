import {
  authorOf,
  badArgument,
  quote,
  scratchNamespaceCreate,
  scratchNamespaceDelete,
  scratchNamespaceList,
  scratchNamespaceRename,
} from '@scratchwork/contracts';
import { uidsOf } from '../pads/eviction.ts';
import type { PadHead } from '../pads/model.ts';
import { isLive } from '../pads/states.ts';
import { deletePads } from '../pads/trash.ts';
import { compareText } from '../pads/views.ts';
import type { Transaction } from '../store/pad-store.ts';
import { padTool } from './pad-tool.ts';

/** `heads` takes in evicted pads, which follow their namespace; `count` is of the live ones. */
async function membersOf(
  transaction: Transaction,
  namespace: string,
): Promise<{ heads: PadHead[]; count: number }> {
  const heads = await transaction.heads({ state: 'kept', namespaces: [namespace] });
  return { heads, count: heads.filter(isLive).length };
}

async function exists(transaction: Transaction, namespace: string): Promise<boolean> {
  return (await transaction.namespaces()).includes(namespace);
}

const list = padTool(scratchNamespaceList, async (_input, { store }) => {
  const members = Map.groupBy(await store.heads({ state: 'live' }), ({ namespace }) => namespace);
  const evicted = Map.groupBy(await store.heads({ state: 'evicted' }), ({ namespace }) => namespace);
  const names = (await store.namespaces()).sort(compareText);
  return {
    namespaces: names.map((namespace) => ({
      namespace,
      scratchpad_count: members.get(namespace)?.length ?? 0,
      evicted_count: evicted.get(namespace)?.length,
    })),
  };
});

const create = padTool(scratchNamespaceCreate, ({ namespace }, { store }) =>
  store.transact({ space: true }, async (transaction) => {
    const created = !(await exists(transaction, namespace));
    if (created) await transaction.addNamespace(namespace);
    return { namespace, created };
  }),
);

const rename = padTool(
  scratchNamespaceRename,
  ({ old_namespace, new_namespace: namespace, migrate_scratchpads }, { store }) =>
    store.transact({ space: true }, async (transaction) => {
      if (!(await exists(transaction, old_namespace))) {
        throw badArgument(['old_namespace'], `there is no namespace ${quote(old_namespace)}.`, {
          code: 'NOT_FOUND',
          hint: 'scratch_namespace_list shows them.',
        });
      }
      if (namespace === old_namespace) return { namespace, migrated_count: 0 };
      if (await exists(transaction, namespace)) {
        throw badArgument(['new_namespace'], `${quote(namespace)} exists already.`, {
          hint: 'To merge them, move each pad with scratch_update.',
        });
      }
      const { heads, count } = await membersOf(transaction, old_namespace);
      if (count > 0 && !migrate_scratchpads) {
        throw badArgument(
          ['migrate_scratchpads'],
          `must be true, since the namespace holds ${count} pad(s).`,
        );
      }
      await transaction.removeNamespace(old_namespace);
      await transaction.addNamespace(namespace);
      await transaction.relabel(uidsOf(heads), { namespace });
      return { namespace, migrated_count: count };
    }),
);

const remove = padTool(
  scratchNamespaceDelete,
  ({ namespace, delete_scratchpads, permanent }, { store, caller, settings }) =>
    store.transact({ space: true }, async (transaction) => {
      if (!(await exists(transaction, namespace))) return { deleted: false, removed_scratchpads: 0 };
      const { heads, count } = await membersOf(transaction, namespace);
      const evicted = heads.length - count;
      if (count > 0 && !delete_scratchpads) {
        const more = evicted > 0 ? `, and ${evicted} evicted` : '';
        throw badArgument(['delete_scratchpads'], `the namespace holds ${count} pad(s)${more}.`, {
          hint: 'Set it to true to delete them too, or move them with scratch_update first.',
        });
      }
      if (delete_scratchpads)
        await deletePads(transaction, heads, { author: authorOf(caller), permanent }, settings);
      await transaction.removeNamespace(namespace);
      const reply = { deleted: true, removed_scratchpads: count };
      if (evicted === 0) return reply;
      if (delete_scratchpads) return { ...reply, removed_evicted: evicted };
      return {
        ...reply,
        warnings: [`Its ${evicted} evicted pad(s) are still kept. scratch_history lists them.`],
      };
    }),
  'delete',
);

export const namespaceTools = [list, create, rename, remove];
