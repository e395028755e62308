import { isSourceHidden } from '@scratchwork/ipynb';
import {
  ArrowDown,
  ArrowUp,
  Code2,
  FastForward,
  Pencil,
  Play,
  Plus,
  Square,
  Trash2,
  Type,
} from 'lucide-react';
import { lazy, memo, type ReactElement, Suspense, useEffect, useRef, useState } from 'react';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Code } from '../../ui/Code.tsx';
import { FormDialog, useDialog } from '../../ui/Dialog.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { Notice } from '../../ui/states.tsx';
import { useSeen } from '../../ui/use-seen.ts';
import { type Draft, seen } from './drafts.ts';
import { type CellProps, NotebookCell } from './NotebookCell.tsx';
import type { NotebookEditor } from './notebook-editor.ts';

const CodeEditor = lazy(() => import('../../ui/CodeEditor.tsx'));

interface Props extends CellProps {
  editor: NotebookEditor;
  draft?: Draft;
  isBusy: boolean;
  focus?: { opens: boolean };
}

export const EditableCell = memo(function EditableCell({
  editor,
  draft,
  isBusy,
  focus,
  ...props
}: Props): ReactElement {
  const { index, run } = props;
  const cell = seen(props.cell, index);
  const name = `cell ${index + 1}`;
  const isCode = cell.cell_type === 'code';
  const isMarkdown = cell.cell_type === 'markdown';
  const language = isCode ? props.language : isMarkdown ? 'markdown' : 'txt';
  const article = useRef<HTMLElement>(null);
  const isSeen = useSeen(article);
  const [dialog, openDialog] = useDialog();
  const [markdown, setMarkdown] = useState<'rendered' | 'opening' | 'open'>('rendered');
  const hasClash = draft && (draft.base.source !== cell.source || draft.base.cell_type !== cell.cell_type);
  // Rendered Markdown and hidden code have no editor to take the focus.
  const takesFocusItself = focus && !focus.opens && (isMarkdown || isSourceHidden(props.cell));
  const wantsFocus = markdown === 'opening' || (focus !== undefined && !takesFocusItself);
  const showsEditor =
    wantsFocus ||
    draft !== undefined ||
    (isMarkdown ? markdown === 'open' || cell.source.trim() === '' : isSeen);
  useEffect(() => {
    if (!takesFocusItself) return;
    article.current?.focus();
    editor.noteFocused();
  }, [takesFocusItself, editor]);

  const submit = (): void => {
    if (isCode) editor.run(cell, draft);
    else editor.save(cell, draft);
    setMarkdown('rendered');
  };
  const submitAndGoOn = (): void => {
    submit();
    if (!hasClash) editor.focusAfter(cell);
  };
  const ask = (title: string, verb: string, text: string, act: () => void): void =>
    openDialog((close) => (
      <FormDialog title={title} submitLabel={verb} isDanger onSubmit={async () => act()} onClose={close}>
        <p>{text}</p>
      </FormDialog>
    ));
  const remove = (): void => editor.remove(cell, draft);
  const confirmRemove = (): void =>
    cell.source.trim() === '' && !draft
      ? remove()
      : ask(
          `Delete ${name}?`,
          'Delete',
          "What was saved of it stays in the notebook's history for a while.",
          remove,
        );
  const discard = (): void => {
    if (draft) editor.discard(draft);
    setMarkdown('rendered');
  };
  const discardButton = (label: string): ReactElement => (
    <Button
      variant="quiet"
      onClick={() =>
        draft ? ask('Discard your changes?', 'Discard', 'They have not been saved.', discard) : discard()
      }
    >
      {label}
    </Button>
  );

  const text = draft?.text ?? cell.source;
  const field = (
    <Suspense fallback={<Code text={text} language={language} />}>
      <CodeEditor
        label={`Source of ${name}`}
        value={text}
        language={language}
        onChange={(typed) => {
          if (isMarkdown) setMarkdown('open');
          editor.type(cell, draft, typed);
        }}
        keys={{ 'Shift-Enter': submitAndGoOn, 'Mod-Enter': submit, 'Mod-s': () => editor.save(cell, draft) }}
        wantsFocus={wantsFocus}
        onFocused={() => {
          if (isMarkdown) setMarkdown('open');
          editor.noteFocused();
        }}
      />
    </Suspense>
  );
  const footer = hasClash ? (
    <div className="cell-clash stack">
      <Notice tone="warning">
        Someone else changed this cell while you were editing. Yours, above, is not saved. Theirs reads:
      </Notice>
      <Code text={cell.source} language={language} />
      <div className="row wrap end">
        {discardButton('Discard mine')}
        <Button isBusy={isBusy} onClick={() => editor.overwrite(cell, draft)}>
          Replace it with mine
        </Button>
        <Button variant="primary" isBusy={isBusy} onClick={() => editor.saveAsNew(draft)}>
          Keep both
        </Button>
      </div>
    </div>
  ) : (
    (draft || markdown === 'open') && (
      <div className="cell-footer row wrap">
        <small className="grow">
          {draft && 'Not saved yet. '}
          <span className="key-hint">Shift + Enter {isCode ? 'saves and runs' : 'saves'}</span>
        </small>
        {discardButton(draft ? 'Discard' : 'Close')}
        {draft && (
          <Button isBusy={isBusy} onClick={isCode ? () => editor.save(cell, draft) : submit}>
            Save
          </Button>
        )}
      </div>
    )
  );
  const controls = (
    <div className="cell-controls">
      {isCode &&
        (run && run.state !== 'ended' ? (
          <IconButton
            icon={Square}
            label={`Stop ${name}`}
            isBusy={false}
            onClick={() => editor.stop(run.job_id)}
          />
        ) : (
          <IconButton icon={Play} label={`Run ${name}`} isBusy={isBusy} onClick={submit} />
        ))}
      {isMarkdown && (
        <IconButton icon={Pencil} label={`Edit ${name}`} onClick={() => setMarkdown('opening')} />
      )}
      <Menu
        label={`More for ${name}`}
        items={[
          { label: 'Run from the top to here', icon: FastForward, onSelect: () => editor.runUpTo(cell) },
          {
            label: 'Add code above',
            startsGroup: true,
            icon: Plus,
            onSelect: () => editor.insert('code', { cell, side: 'above' }),
          },
          {
            label: 'Add code below',
            icon: Plus,
            onSelect: () => editor.insert('code', { cell, side: 'below' }),
          },
          {
            label: 'Add text above',
            icon: Plus,
            onSelect: () => editor.insert('markdown', { cell, side: 'above' }),
          },
          {
            label: 'Add text below',
            icon: Plus,
            onSelect: () => editor.insert('markdown', { cell, side: 'below' }),
          },
          { label: 'Move up', icon: ArrowUp, startsGroup: true, onSelect: () => editor.move(cell, -1) },
          { label: 'Move down', icon: ArrowDown, onSelect: () => editor.move(cell, 1) },
          isCode
            ? { label: 'Change to text', icon: Type, onSelect: () => editor.setType(cell, draft, 'markdown') }
            : { label: 'Change to code', icon: Code2, onSelect: () => editor.setType(cell, draft, 'code') },
          { label: 'Delete', icon: Trash2, isDanger: true, startsGroup: true, onSelect: confirmRemove },
        ]}
      />
    </div>
  );
  return (
    <>
      <NotebookCell
        {...props}
        ref={article}
        editor={showsEditor ? field : undefined}
        isRevealed={draft !== undefined}
        footer={footer}
        controls={controls}
        onOpen={isMarkdown && !showsEditor ? () => setMarkdown('opening') : undefined}
        onSubmit={submitAndGoOn}
      />
      {dialog}
    </>
  );
});
