import type { ReactElement } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Code } from '../../ui/Code.tsx';
import { FormDialog, useDialog } from '../../ui/Dialog.tsx';
import { Notice } from '../../ui/states.tsx';
import type { Draft } from './drafts.ts';
import type { NotebookEditor } from './notebook-editor.ts';

interface Props {
  drafts: readonly Draft[];
  editor: NotebookEditor;
  canSave: boolean;
}

/** The person may be far down the page, where their text has just vanished. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}

/** Unsaved text whose cell has gone, or whose notebook the person can no longer change. */
export function StrandedDrafts({ drafts, editor, canSave }: Props): ReactElement {
  const [dialog, openDialog] = useDialog();
  const confirmDiscard = (draft: Draft): void =>
    openDialog((close) => (
      <FormDialog
        title="Discard your changes?"
        submitLabel="Discard"
        isDanger
        onSubmit={async () => editor.discard(draft)}
        onClose={close}
      />
    ));
  return (
    <>
      {drafts.map((draft) => (
        <section
          key={draft.key}
          ref={bringIntoView}
          className="card padded stack"
          aria-label={`Unsaved text of cell ${draft.base.index + 1}`}
        >
          <Notice tone="warning">
            {canSave
              ? 'Someone else deleted or replaced the cell that you were editing. Your text is not saved.'
              : 'Your text cannot be saved here now. Copy it if you need it.'}
          </Notice>
          <Code text={draft.text} language="txt" />
          <div className="row wrap end">
            <Button variant="quiet" onClick={() => confirmDiscard(draft)}>
              Discard mine
            </Button>
            {canSave && (
              <Button variant="primary" onClick={() => editor.saveAsNew(draft)}>
                Save mine as a new cell
              </Button>
            )}
          </div>
        </section>
      ))}
      {dialog}
    </>
  );
}
