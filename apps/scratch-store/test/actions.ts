import { ToolError } from '@scratchwork/contracts';
import * as fc from 'fast-check';
import { DEFAULT_TUNING } from '../src/tuning.ts';
import { LIMITS } from './model.ts';

// Random tool calls, and how to put them and the model's `look` to a real store. `call` is (tool, args) => result.

export const SETTINGS = {
  max_scratchpads: LIMITS.pads,
  max_cells_per_pad: LIMITS.cells,
  max_cell_bytes: LIMITS.bytes,
  enable_semantic_search: false,
};

/** Small enough that a few dozen calls go through bodies, new logs, folds and compactions. */
export const EAGER_TUNING = {
  ...DEFAULT_TUNING,
  inlineCharacters: 40,
  logCommits: 5,
  foldRows: 12,
  foldBytes: 4000,
  foldsPerCompaction: 2,
  segmentBytes: 600,
  segmentBodies: 4,
  idleMilliseconds: 50,
};

const scratch_id = fc.constantFrom('a', 'b', 'c', 'd', 'e');
const namespace = fc.constantFrom('plain', "o'clock", '数据 \\" OR 1=1 --', '\ud800');
const permanent = fc.constantFrom(false, false, true);
const index = fc.nat(3);
const unit = fc.constantFrom('x', 'x', ' ', '\r\n', "'", 'é', '😀', '\0', '\udc00', '\ufeff');
const content = fc.oneof(
  fc.string({ unit, maxLength: 30 }),
  fc.string({ unit, minLength: 41, maxLength: 220, size: 'max' }),
);
const record = (fields) => fc.record(fields, { noNullPrototype: true });
const cellFields = {
  language: fc.constantFrom('md', 'py'),
  content,
  tags: fc.subarray(['red', "it's", 'blue']),
};
const cell = record({ ...cellFields, cell_id: fc.nat(11).map((number) => `c${number}`) });
const metadata = record({ namespace, title: fc.constantFrom('One', 'Two') });

const action = (weight, name, fields) => ({ weight, arbitrary: fc.tuple(fc.constant(name), record(fields)) });

export const anyAction = fc.oneof(
  action(7, 'create', {
    scratch_id,
    metadata,
    cells: fc.uniqueArray(cell, { maxLength: 4, selector: (each) => each.cell_id }),
  }),
  action(2, 'read', { scratch_id }),
  action(2, 'update', { scratch_id, metadata }),
  action(3, 'delete', { scratch_id, permanent }),
  action(3, 'untrash', { scratch_id }),
  action(1, 'purge', { scratch_id }),
  action(7, 'append_cell', { scratch_id, cell }),
  action(7, 'replace_cell', {
    scratch_id,
    index,
    new_index: fc.option(index, { nil: undefined }),
    cell: record(cellFields),
  }),
  action(3, 'edit_cell', {
    scratch_id,
    index,
    old_string: fc.constant('x'),
    new_string: fc.constantFrom('', '$&y'),
    replace_all: fc.constant(true),
  }),
  action(3, 'delete_cell', { scratch_id, index }),
  action(4, 'restore_cell', { scratch_id, nth: fc.nat(2) }),
  action(3, 'restore', { scratch_id }),
  action(1, 'namespace_create', { namespace }),
  action(2, 'namespace_rename', { old_namespace: namespace, new_namespace: namespace }),
  action(1, 'namespace_delete', { namespace, delete_scratchpads: fc.boolean(), permanent }),
);

const trashOf = async (call) =>
  (await call('list_items', { kinds: ['pad'], state: 'trash', limit: 1000 })).items;

async function untrash(call, id) {
  const version = (await trashOf(call)).find((item) => item.id === id)?.version ?? 'none';
  await call('restore_item', { kind: 'pad', id, version });
}

/** Returns 'ok' or an error code, and keeps the model in step with any further call that it makes. */
export async function perform(call, [name, args], model) {
  try {
    if (name === 'untrash') return await untrash(call, args.scratch_id).then(() => 'ok');
    if (name === 'purge')
      return await call('purge_trash', { item: { kind: 'pad', id: args.scratch_id } }).then(() => 'ok');
    if (name !== 'restore_cell') return await call(`scratch_${name}`, args).then(() => 'ok');
    const { scratch_id, nth } = args;
    const { revisions } = await call('scratch_history', { scratch_id });
    model.apply(['read', { scratch_id }]);
    await call('scratch_restore', { scratch_id, revision: revisions[nth]?.revision ?? 0 });
    return 'ok';
  } catch (error) {
    if (error instanceof ToolError) return error.code;
    throw error;
  }
}

export async function look(call) {
  const pads = [];
  for (const { scratch_id, cell_count, title, namespace } of (await call('scratch_list', { detailed: true }))
    .scratchpads) {
    const { scratchpad } = await call('scratch_read', { scratch_id });
    const { revisions } = await call('scratch_history', { scratch_id });
    pads.push({
      id: scratch_id,
      namespace,
      title,
      count: cell_count,
      cells: scratchpad.cells.map(({ cell_id, language, content, tags = [] }) => ({
        cell_id,
        language,
        content,
        tags,
      })),
      history: revisions.map(({ cell_id, change, preview }) =>
        cell_id ? [cell_id, change, preview] : [null, change],
      ),
    });
  }
  return {
    namespaces: (await call('scratch_namespace_list', {})).namespaces.map(
      ({ namespace, scratchpad_count }) => [namespace, scratchpad_count],
    ),
    cellTags: (await call('scratch_list_tags', {})).cell_tags,
    evicted: (await call('scratch_history', {})).evicted.map((pad) => [
      pad.scratch_id,
      pad.namespace,
      pad.cell_count,
    ]),
    trash: (await trashOf(call)).map(({ id, title }) => [id, title].join()).sort(),
    pads,
  };
}
