import { useMutation } from '@tanstack/react-query';
import { type KeyboardEvent, type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { useSpace } from '../../api/space.ts';
import { Button } from '../../ui/Button.tsx';
import { Code } from '../../ui/Code.tsx';
import { FormDialog, useDialog } from '../../ui/Dialog.tsx';
import { ErrorNotice, Notice } from '../../ui/states.tsx';
import { useByAuthor } from '../authors.ts';
import { type Draft, isChanged, keepDraft, type Outcome, saveDraft } from './drafts.ts';
import { isEvicted, refreshPad } from './queries.ts';

const LANGUAGES = 'md txt json yaml toml py js ts sh sql html css go rs java c cpp cs rb php'.split(' ');

interface Props {
  padId: string;
  initial: Draft;
  /** Gets the cell's id, unless a new one was abandoned. */
  onClose: (cellId: string | undefined) => void;
}

export function CellEditor({ padId, initial, onClose }: Props): ReactElement {
  const spaceId = useSpace().id;
  const byAuthor = useByAuthor();
  const [draft, setDraft] = useState(initial);
  const [conflict, setConflict] = useState<Exclude<Outcome, { kind: 'saved' }>>();
  const [dialog, openDialog] = useDialog();
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);

  const change = (changes: Partial<Draft>): void => {
    const next = { ...draft, ...changes };
    setDraft(next);
    keepDraft(spaceId, padId, isChanged(next) ? next : undefined);
  };
  const close = (cellId = initial.base?.cell_id): void => {
    keepDraft(spaceId, padId, undefined);
    onClose(cellId);
  };
  const saving = useMutation({
    mutationFn: async (saved: Draft) => {
      const outcome = await saveDraft(spaceId, padId, saved);
      // Otherwise the old text would show again for a moment, and could be edited.
      await refreshPad(spaceId, padId);
      return outcome;
    },
    onSuccess: (outcome) => (outcome.kind === 'saved' ? close(outcome.cellId) : setConflict(outcome)),
    // The page offers to restore the pad once it has learnt of the eviction.
    onError: (error) => isEvicted(error) && refreshPad(spaceId, padId),
  });
  const confirmDiscard = (): void =>
    openDialog((closeDialog) => (
      <FormDialog
        title="Discard your changes?"
        submitLabel="Discard"
        isDanger
        onSubmit={async () => close()}
        onClose={closeDialog}
      />
    ));
  const cancel = (): void => (isChanged(draft) ? confirmDiscard() : close());
  const onKeyDown = (event: KeyboardEvent): void => {
    const isSave = event.key === 'Enter' && (event.metaKey || event.ctrlKey);
    if (event.nativeEvent.isComposing || saving.isPending || !(isSave || event.key === 'Escape')) return;
    event.preventDefault();
    if (isSave) saving.mutate(draft);
    else cancel();
  };
  const saveButton = (label: string, base: Draft['base'], variant?: 'primary' | 'danger'): ReactElement => (
    <Button variant={variant} isBusy={saving.isPending} onClick={() => saving.mutate({ ...draft, base })}>
      {label}
    </Button>
  );

  return (
    <div className="card cell-editor stack">
      <textarea
        ref={field}
        className="input"
        aria-label={draft.base ? `Text of cell ${draft.base.index + 1}` : 'Text of the new cell'}
        spellCheck={draft.language === 'md' || draft.language === 'txt'}
        rows={Math.min(24, Math.max(6, draft.text.split('\n', 24).length + 1))}
        readOnly={saving.isPending}
        value={draft.text}
        onChange={({ target }) => change({ text: target.value })}
        onKeyDown={onKeyDown}
      />
      <ErrorNotice
        error={isEvicted(saving.error) ? new Error('Not saved: restore this pad first.') : saving.error}
      />
      {conflict && (
        <Notice tone="warning">
          {conflict.kind === 'changed'
            ? `Not saved: this cell was changed${byAuthor(conflict.now)} while you were editing. It now reads:`
            : 'Not saved: this cell was deleted while you were editing.'}
        </Notice>
      )}
      {conflict?.kind === 'changed' && <Code text={conflict.now.content} language={conflict.now.language} />}
      <div className="row wrap end">
        {!draft.base && (
          <select
            className="input"
            aria-label="Language"
            value={draft.language}
            onChange={({ target }) => change({ language: target.value })}
          >
            {LANGUAGES.map((language) => (
              <option key={language}>{language}</option>
            ))}
          </select>
        )}
        <small className="grow">
          {!conflict && <span className="key-hint">Ctrl or ⌘ + Enter saves</span>}
        </small>
        <Button onClick={cancel}>Cancel</Button>
        {conflict?.kind === 'changed' && saveButton('Replace it with mine', conflict.now)}
        {conflict
          ? saveButton('Save mine as a new cell', undefined, 'primary')
          : saveButton('Save', draft.base, 'primary')}
      </div>
      {dialog}
    </div>
  );
}
