import {
  type Cell,
  scratchAppendCell,
  scratchEditCell,
  scratchRead,
  scratchReplaceCell,
} from '@scratchwork/contracts';
import { isConflict } from '../../api/http.ts';
import { callTool } from '../../api/tools.ts';
import { forgetDoubts } from '../../api/writes.ts';
import { isOwnChange } from '../authors.ts';
import { areSame, type CellFields, fieldsOf, mergeFields, parseSchema } from './cell-fields.ts';
import type { Draft } from './drafts.ts';
import { readCell } from './queries.ts';

/** The draft's cell, as someone else has left it. */
export type Conflict = { kind: 'changed'; now: Cell } | { kind: 'deleted' };
export type Outcome = { kind: 'saved'; cellId: string } | Conflict;

async function overwrite(spaceId: string, scratch_id: string, cell: Cell, fields: CellFields): Promise<void> {
  const { cell_id, content: old_string, validate, revision: expected_revision } = cell;
  const stored = fieldsOf(cell);
  if (areSame(stored, fields)) return;
  const usesCrlf = old_string.includes('\r\n') && !/(?<!\r)\n/.test(old_string);
  const typed = usesCrlf ? fields.text.replaceAll('\n', '\r\n') : fields.text;
  const content = fields.text === stored.text ? old_string : typed;
  const target = { scratch_id, cell_id, expected_revision };
  // An edit, unlike a replace, leaves the cell's schema unchecked, and so works while validation is down.
  if (old_string !== '' && areSame({ ...stored, text: fields.text }, fields)) {
    await callTool(spaceId, scratchEditCell, { ...target, old_string, new_string: content });
    return;
  }
  const json_schema = fields.schema === stored.schema ? cell.json_schema : parseSchema(fields.schema);
  await callTool(spaceId, scratchReplaceCell, {
    ...target,
    cell: { content, language: fields.language, validate, json_schema },
  });
}

/** Where a new cell goes among these. */
export function indexFor({ above }: Draft, cells: readonly Cell[]): number {
  if (!above) return cells.length;
  return cells.find(({ cell_id }) => cell_id === above.cell_id)?.index ?? Math.min(above.index, cells.length);
}

async function readOutline(spaceId: string, scratch_id: string): Promise<Cell[]> {
  const input = { scratch_id, max_chars: 0, include_metadata: false };
  return (await callTool(spaceId, scratchRead, input)).scratchpad.cells;
}

async function insert(spaceId: string, scratch_id: string, draft: Draft): Promise<void> {
  const { newId: cell_id, language, text: content, schema, above } = draft;
  const cell = { cell_id, language, content, json_schema: parseSchema(schema) };
  const index = above && indexFor(draft, await readOutline(spaceId, scratch_id));
  await callTool(spaceId, scratchAppendCell, { scratch_id, cell, index });
}

/** The saves of each draft that were not confirmed, by its `newId`: what was typed, and what the cell would become. */
const unconfirmed = new Map<string, { typed: CellFields; stored: CellFields }[]>();

/** What the draft held at an unconfirmed save, if the cell shows that this went through. */
export function typedAtLostSave({ newId }: Draft, now: Cell): CellFields | undefined {
  return unconfirmed.get(newId)?.findLast(({ stored }) => areSame(stored, fieldsOf(now)))?.typed;
}

/** The draft merged onto the cell's current state, or undefined if that would undo someone's change. */
function fieldsOver(now: Cell, draft: Draft): CellFields | undefined {
  if (draft.base)
    return mergeFields(typedAtLostSave(draft, now) ?? fieldsOf(draft.base), draft, fieldsOf(now));
  // An earlier try stored the new cell, and its reply was lost.
  return isOwnChange(now) ? draft : undefined;
}

/** Saves the draft, unless its cell was deleted, or changed in the same field, since `base`. */
export async function saveDraft(spaceId: string, padId: string, draft: Draft, tries = 3): Promise<Outcome> {
  const cellId = draft.base?.cell_id ?? draft.newId;
  const now = await readCell(spaceId, padId, cellId);
  if (!now) {
    if (draft.base) return { kind: 'deleted' };
    await insert(spaceId, padId, draft);
    return { kind: 'saved', cellId };
  }
  if (!draft.base) forgetDoubts();
  const fields = fieldsOver(now, draft);
  if (!fields) return { kind: 'changed', now };
  try {
    await overwrite(spaceId, padId, now, fields);
  } catch (error) {
    if (isConflict(error) && tries > 1) return saveDraft(spaceId, padId, draft, tries - 1);
    unconfirmed.set(draft.newId, [...(unconfirmed.get(draft.newId) ?? []), { typed: draft, stored: fields }]);
    throw error;
  }
  unconfirmed.delete(draft.newId);
  return { kind: 'saved', cellId };
}

/** Moves the cell as it is now, which may be newer than what the page shows. */
export async function moveCell(
  spaceId: string,
  scratch_id: string,
  cell_id: string,
  new_index: number,
): Promise<void> {
  const now = await readCell(spaceId, scratch_id, cell_id);
  if (!now) throw new Error('Not moved: this cell has been deleted.');
  if (now.index === new_index) return;
  const { content, language, validate, json_schema, revision: expected_revision } = now;
  const cell = { content, language, validate, json_schema };
  await callTool(spaceId, scratchReplaceCell, { scratch_id, cell_id, expected_revision, new_index, cell });
}
