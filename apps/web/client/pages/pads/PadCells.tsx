import { type Cell, scratchDeleteCell } from '@scratchwork/contracts';
import { useMutation } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ReactElement, useCallback, useRef } from 'react';
import { toast } from 'sonner';
import { isConflict } from '../../api/http.ts';
import { useSpace } from '../../api/space.ts';
import { callTool } from '../../api/tools.ts';
import { Button } from '../../ui/Button.tsx';
import { FormDialog, useDialog } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { useShowMore } from '../../ui/ShowMore.tsx';
import { describeError, Notice } from '../../ui/states.tsx';
import { toastError } from '../../ui/toast.ts';
import { isOwnChange, useByAuthor } from '../authors.ts';
import { CellEditor } from './CellEditor.tsx';
import { indexFor, moveCell } from './cell-writes.ts';
import { type Draft, draftOf, keptDraft, newCellDraft } from './drafts.ts';
import { useFocusedCell } from './focus.ts';
import { HistoryDialog } from './HistoryDialog.tsx';
import { OthersChanges, useOthersChanges } from './OthersChanges.tsx';
import { CELLS_AT_ONCE, type CellAction, PadCell } from './PadCell.tsx';
import { type Pad, readCell, refreshPad, useValidation } from './queries.ts';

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
  const [news, dismissNews] = useOthersChanges(pad);
  const edited = cells.find(({ cell_id }) => cell_id === (draft?.base?.cell_id ?? draft?.newId));
  const editorIndex = draft ? (edited?.index ?? indexFor(draft, cells)) : -1;
  // A new last cell is written under those on show, however many more there are.
  const needed = Math.max(focusedIndex, editorIndex < cells.length ? editorIndex : -1) + 1;
  const [shown, more] = useShowMore(cells, CELLS_AT_ONCE, needed);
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
    if (base) onDraft(draftOf(base));
  };
  const move = async ({ cell_id }: Cell, index: number): Promise<void> => {
    await moveCell(spaceId, scratch_id, cell_id, index).catch((error: unknown) => {
      throw isConflict(error)
        ? new Error(`Not moved: this cell has just been changed${byAuthor(error.details ?? {})}.`)
        : error;
    });
    await refreshPad(spaceId, scratch_id);
  };
  const moving = useMutation({
    mutationFn: ({ cell, by }: { cell: Cell; by: number }) => move(cell, cell.index + by),
    onSuccess: (_, { cell }) => focusCell(cell.cell_id),
    onError: toastError,
  });
  const showHistory = (cellId?: string): void =>
    openDialog((close) => <HistoryDialog padId={scratch_id} cellId={cellId} onClose={close} />);
  const showNews = (): void => {
    const changed = cells.find(({ cell_id }) => news?.cellIds.has(cell_id));
    // A change to the details, or a deletion, has no cell to show. History has no entry for a new cell.
    if (changed && changed !== edited) focusCell(changed.cell_id);
    else showHistory();
  };
  const askWhere = (cell: Cell): void =>
    openDialog((close) => (
      <FormDialog
        title={`Move cell ${cell.index + 1}`}
        submitLabel="Move"
        onSubmit={async (values) => {
          await move(cell, Number(values('place')) - 1);
          close();
          focusCell(cell.cell_id);
        }}
        onClose={close}
      >
        <TextField
          label="New place"
          name="place"
          hint={`From 1 to ${cells.length}.`}
          type="number"
          min={1}
          max={cells.length}
          defaultValue={cell.index + 1}
          required
        />
      </FormDialog>
    ));
  const confirmDelete = (cell: Cell): void =>
    openDialog((close) => (
      <FormDialog
        title={`Delete cell ${cell.index + 1}?`}
        submitLabel="Delete"
        isDanger
        onSubmit={() => deleteCell(cell)}
        onClose={close}
      >
        <p>You can restore it for as long as the pad's history keeps it.</p>
      </FormDialog>
    ));
  const actions: Record<CellAction, (cell: Cell) => void> = {
    edit: (cell) => void edit(cell).catch(toastError),
    'insert above': (cell) => onDraft(newCellDraft(cell)),
    'insert below': ({ index }) => onDraft(newCellDraft(cells[index + 1])),
    'move up': (cell) => moving.mutate({ cell, by: -1 }),
    'move down': (cell) => moving.mutate({ cell, by: 1 }),
    move: askWhere,
    history: ({ cell_id }) => showHistory(cell_id),
    delete: confirmDelete,
  };
  // A stable callback, so that a cell is rendered again only when it has changed.
  const latestActions = useRef(actions);
  latestActions.current = actions;
  const onAction = useCallback((action: CellAction, cell: Cell) => latestActions.current[action](cell), []);

  const editor = draft && (
    <CellEditor
      key="editor"
      pad={pad}
      verdict={edited && validation.resultOf(edited)}
      initial={keptDraft(spaceId, scratch_id) ?? draft}
      onClose={(cellId) => {
        onDraft(undefined);
        focusCell(cellId);
      }}
    />
  );
  const rows = shown.map((cell) => (
    <PadCell
      key={cell.cell_id}
      padId={scratch_id}
      cell={cell}
      result={validation.resultOf(cell)}
      isLast={cell.index === cells.length - 1}
      isNews={news?.cellIds.has(cell.cell_id) && !isOwnChange(cell)}
      isLocked={draft !== undefined}
      onAction={onAction}
    />
  ));
  return (
    <div className="stack">
      {validation.error && (
        <Notice tone="warning">The cells could not be checked. {describeError(validation.error)}</Notice>
      )}
      {editor ? rows.toSpliced(editorIndex, edited ? 1 : 0, editor) : rows}
      {editorIndex < cells.length && more}
      {canEdit && !draft && !more && (
        <Button className="add-cell" icon={Plus} onClick={() => onDraft(newCellDraft())}>
          Add a cell
        </Button>
      )}
      {news && <OthersChanges news={news} onShow={showNews} onDismiss={dismissNews} />}
      {dialog}
    </div>
  );
}
