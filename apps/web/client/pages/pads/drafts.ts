import { type Cell, scratchAppendCell, scratchEditCell, scratchReplaceCell } from '@scratchwork/contracts';
import { currentPrincipal } from '../../api/session.ts';
import { callTool } from '../../api/tools.ts';
import { readStored, writeStored } from '../../ui/storage.ts';
import { draftKey, holdUnsaved, tabDraftKeys } from '../../ui/unsaved.ts';
import { readCell } from './queries.ts';

export interface Draft {
  /** The cell as it was when the person last saw it. A new cell has none. */
  base?: Cell;
  text: string;
  language: string;
}

export type Outcome =
  { kind: 'saved'; cellId: string } | { kind: 'changed'; now: Cell } | { kind: 'deleted' };

// Drafts outlast a visit to another page, and having to sign in again.
const drafts = holdUnsaved<Draft>();
for (const key of tabDraftKeys()) {
  const draft = readStored<Draft>(key, 'sessionStorage');
  // A list is the drafts of a notebook.
  if (draft && !Array.isArray(draft)) drafts.set(key, draft);
}
const keyOf = (spaceId: string, padId: string): string => draftKey(currentPrincipal(), spaceId, padId);

export function keptDraft(spaceId: string, padId: string): Draft | undefined {
  return drafts.get(keyOf(spaceId, padId));
}

export function keepDraft(spaceId: string, padId: string, draft: Draft | undefined): void {
  const key = keyOf(spaceId, padId);
  if (draft) drafts.set(key, draft);
  else drafts.delete(key);
  // An older text must not pass for this one.
  if (!writeStored(key, draft, 'sessionStorage')) writeStored(key, undefined, 'sessionStorage');
}

/** Text as a textarea gives it back. */
export function withPlainLineEnds(text: string): string {
  return text.replaceAll(/\r\n?/g, '\n');
}

export function isChanged({ base, text }: Draft): boolean {
  return text !== withPlainLineEnds(base?.content ?? '');
}

async function overwrite(spaceId: string, scratch_id: string, cell: Cell, text: string): Promise<void> {
  const { cell_id, content: old_string, language, validate, json_schema, revision: expected_revision } = cell;
  const usesCrlf = old_string.includes('\r\n') && !/(?<!\r)\n/.test(old_string);
  const content = usesCrlf ? text.replaceAll('\n', '\r\n') : text;
  // An edit, unlike a replace, leaves the cell's schema unchecked, and so works while validation is down.
  if (old_string !== '')
    await callTool(spaceId, scratchEditCell, {
      scratch_id,
      cell_id,
      old_string,
      new_string: content,
      expected_revision,
    });
  else
    await callTool(spaceId, scratchReplaceCell, {
      scratch_id,
      cell_id,
      expected_revision,
      cell: { content, language, validate, json_schema },
    });
}

function conflictWith(now: Cell | undefined): Outcome {
  return now ? { kind: 'changed', now } : { kind: 'deleted' };
}

/** Saves the draft, unless its cell has been changed or deleted since `base`. */
export async function saveDraft(spaceId: string, scratch_id: string, draft: Draft): Promise<Outcome> {
  const { base, text, language } = draft;
  if (!base) {
    const { cell_id } = await callTool(spaceId, scratchAppendCell, {
      scratch_id,
      cell: { language, content: text },
    });
    return { kind: 'saved', cellId: cell_id };
  }
  const before = await readCell(spaceId, scratch_id, base.cell_id);
  if (!before || before.content !== base.content) return conflictWith(before);
  try {
    if (isChanged(draft)) await overwrite(spaceId, scratch_id, before, text);
  } catch (error) {
    const after = await readCell(spaceId, scratch_id, base.cell_id);
    if (after?.content !== base.content) return conflictWith(after);
    throw error;
  }
  return { kind: 'saved', cellId: base.cell_id };
}
