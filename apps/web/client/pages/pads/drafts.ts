import type { Cell } from '@scratchwork/contracts';
import { currentPrincipal } from '../../api/session.ts';
import { randomKey } from '../../api/writes.ts';
import { readStored, writeStored } from '../../ui/storage.ts';
import { draftKey, holdUnsaved, tabDraftKeys } from '../../ui/unsaved.ts';
import { areSame, BLANK_FIELDS, type CellFields, fieldsOf } from './cell-fields.ts';

export interface Draft extends CellFields {
  /** The cell as it was when the person last saw it. A new cell has none. */
  base?: Cell;
  /** The id that it gets as a new cell, which lets a retry detect that the first attempt was stored. */
  newId: string;
  /** A new cell goes above this cell, or at its index if it is gone. With none, it goes last. */
  above?: Pick<Cell, 'cell_id' | 'index'>;
}

export function newCellDraft(next?: Cell): Draft {
  return { ...BLANK_FIELDS, newId: randomKey(), above: next && { cell_id: next.cell_id, index: next.index } };
}

export function draftOf(base: Cell): Draft {
  return { ...newCellDraft(base), ...fieldsOf(base), base };
}

// Drafts outlast a visit to another page, and having to sign in again.
const drafts = holdUnsaved<Draft>();
for (const key of tabDraftKeys()) {
  const draft = readStored<Partial<Draft>>(key, 'sessionStorage');
  // Skip arrays, which are the drafts of a notebook.
  if (draft && !Array.isArray(draft))
    drafts.set(key, { ...(draft.base ? draftOf(draft.base) : newCellDraft()), ...draft });
}
const keyOf = (spaceId: string, padId: string): string => draftKey(currentPrincipal(), spaceId, padId);

export function keptDraft(spaceId: string, padId: string): Draft | undefined {
  return drafts.get(keyOf(spaceId, padId));
}

export function keepDraft(spaceId: string, padId: string, draft: Draft | undefined): void {
  const key = keyOf(spaceId, padId);
  if (draft) drafts.set(key, draft);
  else drafts.delete(key);
  // If the write fails, remove the stored draft, so that an older text is not taken for this one.
  if (!writeStored(key, draft, 'sessionStorage')) writeStored(key, undefined, 'sessionStorage');
}

export function isChanged(draft: Draft): boolean {
  return draft.base ? !areSame(draft, fieldsOf(draft.base)) : draft.text !== '' || draft.schema !== '';
}
