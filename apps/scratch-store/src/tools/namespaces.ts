import {
  badArgument,
  quote,
  scratchNamespaceCreate,
  scratchNamespaceDelete,
  scratchNamespaceList,
  scratchNamespaceRename,
} from '@scratchwork/contracts';
import type { PadHead } from '../pads/model.ts';
import { compareText } from '../pads/views.ts';
import type { Draft } from '../storage/draft.ts';
import { padTool } from './pad-tool.ts';

/** `heads` takes in evicted pads, which follow their namespace; `count` is of the live ones. */
function membersOf(draft: Draft, namespace: string): { heads: PadHead[]; count: number } {
  const heads = [...draft.heads.values()].filter((head) => head.namespace === namespace);
  return { heads, count: heads.filter(({ evictedAt }) => evictedAt === undefined).length };
}

const list = padTool(scratchNamespaceList, (_input, { store }) => {
  const members = Map.groupBy(store.heads(), ({ namespace }) => namespace);
  const evicted = Map.groupBy(store.state.evicted(), ({ namespace }) => namespace);
  const names = [...store.state.namespaces.keys()].sort(compareText);
  return {
    namespaces: names.map((namespace) => ({
      namespace,
      scratchpad_count: members.get(namespace)?.length ?? 0,
      evicted_count: evicted.get(namespace)?.length,
    })),
  };
});

const create = padTool(scratchNamespaceCreate, ({ namespace }, { store }) =>
  store.transact((draft) => {
    const created = !draft.namespaces.get(namespace);
    if (created) draft.namespaces.set(namespace, namespace);
    return { namespace, created };
  }),
);

const rename = padTool(
  scratchNamespaceRename,
  ({ old_namespace, new_namespace: namespace, migrate_scratchpads }, { store }) =>
    store.transact((draft) => {
      if (!draft.namespaces.get(old_namespace)) {
        throw badArgument(['old_namespace'], `there is no namespace ${quote(old_namespace)}.`, {
          code: 'NOT_FOUND',
          hint: 'scratch_namespace_list shows them.',
        });
      }
      if (namespace === old_namespace) return { namespace, migrated_count: 0 };
      if (draft.namespaces.get(namespace)) {
        throw badArgument(['new_namespace'], `${quote(namespace)} exists already.`, {
          hint: 'To merge them, move each pad with scratch_update.',
        });
      }
      const { heads, count } = membersOf(draft, old_namespace);
      if (count > 0 && !migrate_scratchpads) {
        throw badArgument(
          ['migrate_scratchpads'],
          `must be true, since the namespace holds ${count} pad(s).`,
        );
      }
      draft.namespaces.delete(old_namespace);
      draft.namespaces.set(namespace, namespace);
      for (const head of heads) draft.putHead({ ...head, namespace });
      return { namespace, migrated_count: count };
    }),
);

const remove = padTool(
  scratchNamespaceDelete,
  ({ namespace, delete_scratchpads }, { store }) =>
    store.transact((draft) => {
      if (!draft.namespaces.get(namespace)) return { deleted: false, removed_scratchpads: 0 };
      const { heads, count } = membersOf(draft, namespace);
      const evicted = heads.length - count;
      if (count > 0 && !delete_scratchpads) {
        const more = evicted > 0 ? `, and ${evicted} evicted` : '';
        throw badArgument(['delete_scratchpads'], `the namespace holds ${count} pad(s)${more}.`, {
          hint: 'Set it to true to delete them too, or move them with scratch_update first.',
        });
      }
      if (delete_scratchpads) for (const head of heads) draft.purge(head);
      draft.namespaces.delete(namespace);
      const reply = { deleted: true, removed_scratchpads: count };
      if (evicted === 0) return reply;
      if (delete_scratchpads) return { ...reply, removed_evicted: evicted };
      return {
        ...reply,
        warnings: [`Its ${evicted} evicted pad(s) are still kept. scratch_history lists them.`],
      };
    }),
  { erases: true },
);

export const namespaceTools = [list, create, rename, remove];
