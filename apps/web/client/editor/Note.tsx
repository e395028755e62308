import '@blocknote/react/style.css';
import './note.css';
import { BlockNoteViewRaw, useCreateBlockNote } from '@blocknote/react';
import { plainBlocks } from '@scratchwork/scene';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { flushSync } from 'react-dom';
import { schema } from './note-schema.ts';

type Editor = typeof schema.BlockNoteEditor;
type Blocks = (typeof schema.PartialBlock)[];

/** Shows another text, and leaves the caret beside the words that it was at. */
function replaceText(editor: Editor, content: string): void {
  const { doc: before, selection } = editor.prosemirrorState;
  editor.transact((transaction) => {
    transaction.setMeta('addToHistory', false);
    editor.replaceBlocks(editor.document, JSON.parse(content) as Blocks);
  });
  const after = editor.prosemirrorState.doc;
  const upTo = Math.min(selection.head, after.content.size);
  const isSameBefore = before.textBetween(0, selection.head, '\n') === after.textBetween(0, upTo, '\n');
  const place = isSameBefore ? upTo : after.content.size - (before.content.size - selection.head);
  if (place > 0 && after.resolve(place).parent.inlineContent)
    editor._tiptapEditor.commands.setTextSelection(place);
}

interface Props {
  content: string;
  isOpen: boolean;
  isEditable: boolean;
  onChange: (content: string) => void;
  onClose: () => void;
}

export default function Note({ content, isOpen, isEditable, onChange, onClose }: Props): ReactElement {
  const editor = useCreateBlockNote({
    schema,
    initialContent: JSON.parse(content) as Blocks,
    trailingBlock: false,
    animations: false,
    placeholders: { default: '', emptyDocument: 'Write, with # for a heading or - for a list' },
    domAttributes: { editor: { 'aria-label': 'Note' } },
  });
  const frame = useRef<HTMLDivElement>(null);
  /** What the editor holds, in the scene's words and in its own. */
  const shown = useRef({ content, own: '' });
  const textNow = (): string => JSON.stringify(plainBlocks(editor.document));

  useLayoutEffect(() => {
    if (shown.current.content !== content) {
      shown.current = { content, own: '' };
      replaceText(editor, content);
    }
    shown.current.own ||= textNow();
  });

  useLayoutEffect(() => {
    if (!isOpen || !isEditable) return;
    const last = editor.document.at(-1);
    if (last) editor.setTextCursorPosition(last, 'end');
    // The editor becomes editable in an effect of its own.
    const timer = setTimeout(() => editor.focus());
    return () => clearTimeout(timer);
  }, [editor, isOpen, isEditable]);

  // The canvas would take these as its own shortcuts. It listens on the document too, where React cannot stop them.
  useLayoutEffect(() => {
    const listening = new AbortController();
    const hold = (event: Event): void => {
      event.stopPropagation();
      if (event instanceof KeyboardEvent && event.type === 'keydown' && event.key === 'Escape') onClose();
    };
    for (const type of ['keydown', 'keyup', 'copy', 'cut', 'paste', 'drop']) {
      frame.current?.addEventListener(type, hold, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [onClose]);

  function report(): void {
    const text = textNow();
    if (!shown.current.own || text === shown.current.own) return;
    shown.current = { content: text, own: text };
    flushSync(() => onChange(text));
  }

  return (
    <div ref={frame} className="note">
      <BlockNoteViewRaw editor={editor} editable={isOpen && isEditable} theme="light" onChange={report} />
    </div>
  );
}
