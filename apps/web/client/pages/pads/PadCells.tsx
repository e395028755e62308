import { type Cell, scratchDeleteCell } from '@scratchwork/contracts';
import { Plus } from 'lucide-react';
import { type ReactElement, useCallback, useRef } from 'react';
import { toast } from 'sonner';
import { isConflict } from '../../api/http.ts';
import { useSpace } from '../../api/space.ts';
import { callTool } from '../../api/tools.ts';
import { Button } from '../../ui/Button.tsx';
import { FormDialog, useDialog } from '../../ui/Dialog.tsx';
import { useShowMore } from '../../ui/ShowMore.tsx';
import { describeError, Notice } from '../../ui/states.tsx';
import { toastError } from '../../ui/toast.ts';
import { useByAuthor } from '../authors.ts';
import { CellEditor } from './CellEditor.tsx';
import { type Draft, keptDraft, withPlainLineEnds } from './drafts.ts';
import { HistoryDialog } from './history.tsx';
import { CELLS_AT_ONCE, type CellAction, PadCell, useFocusedCell } from './PadCell.tsx';
import { type Pad, readCell, useValidation } from './queries.ts';

interface Props {
  pad: Pad;
  draft: Draft | undefined;
  onDraft: (draft: Draft | undefined) => void;
}

export function PadCells({ pad, draft, onDraft }: Props): ReactElement {
  const { scratch_id, cells } = pad;
  const { id: spaceId, canEdit } = useSpace();
  const byAuthor = useByAuthor();
  const [dialog, openDialog] = useDialog();
  const [focusedIndex, focusCell] = useFocusedCell(cells);
  const editedIndex = cells.findIndex(({ cell_id }) => cell_id === draft?.base?.cell_id);
  const [shown, more] = useShowMore(cells, CELLS_AT_ONCE, Math.max(focusedIndex, editedIndex) + 1);
  const validation = useValidation(pad, shown);

  /** Deletes the cell as the person saw it. If it has changed since, the page goes on to show the new text. */
  const deleteCell = async ({ cell_id, revision }: Cell): Promise<void> => {
    try {
      await callTool(spaceId, scratchDeleteCell, { scratch_id, cell_id, expected_revision: revision });
    } catch (error) {
      if (!isConflict(error)) throw error;
      toast.warning(`Not deleted: this cell has just been changed${byAuthor(error.details ?? {})}.`);
    }
  };
  const edit = async (cell: Cell): Promise<void> => {
    const base = cell.truncated ? await readCell(spaceId, scratch_id, cell.cell_id) : cell;
    if (base) onDraft({ base, text: withPlainLineEnds(base.content), language: base.language });
  };
  const act = (action: CellAction, cell: Cell): void => {
    const { cell_id, index } = cell;
    if (action === 'edit') return void edit(cell).catch(toastError);
    openDialog((close) =>
      action === 'history' ? (
        <HistoryDialog pad={pad} cellId={cell_id} onClose={close} />
      ) : (
        <FormDialog
          title={`Delete cell ${index + 1}?`}
          submitLabel="Delete"
          isDanger
          onSubmit={() => deleteCell(cell)}
          onClose={close}
        >
          <p>You can restore it for as long as the pad's history keeps it.</p>
        </FormDialog>
      ),
    );
  };
  // One function for all time, so that a cell is drawn again only when it has changed.
  const latestAct = useRef(act);
  latestAct.current = act;
  const onAction = useCallback<typeof act>((action, cell) => latestAct.current(action, cell), []);

  const editor = draft && (
    <CellEditor
      key="editor"
      padId={scratch_id}
      initial={keptDraft(spaceId, scratch_id) ?? draft}
      onClose={(cellId) => {
        onDraft(undefined);
        focusCell(cellId);
      }}
    />
  );
  const rows = shown.map((cell, index) =>
    index === editedIndex ? (
      editor
    ) : (
      <PadCell
        key={cell.cell_id}
        padId={scratch_id}
        cell={cell}
        result={validation.results.get(cell.cell_id)}
        padVersion={cell.truncated ? pad.updated_at : undefined}
        isLocked={draft !== undefined}
        onAction={onAction}
      />
    ),
  );
  return (
    <div className="stack">
      {validation.error && (
        <Notice tone="warning">The cells could not be checked. {describeError(validation.error)}</Notice>
      )}
      {editedIndex < 0 ? [...rows, editor] : rows}
      {(!draft || editedIndex >= 0) && more}
      {canEdit && !draft && !more && (
        <Button className="add-cell" icon={Plus} onClick={() => onDraft({ text: '', language: 'md' })}>
          Add a cell
        </Button>
      )}
      {dialog}
    </div>
  );
}
