import '@blocknote/react/style.css';
import './note.css';
import { BlockNoteViewRaw, useCreateBlockNote } from '@blocknote/react';
import { plainBlocks } from '@scratchwork/scene';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { flushSync } from 'react-dom';
import { schema } from './note-schema.ts';
import { type Blocks, showContent } from './note-text.ts';

interface Props {
  content: string;
  isOpen: boolean;
  isEditable: boolean;
  onChange: (content: string) => void;
  onClose: () => void;
}

export function Note({ content, isOpen, isEditable, onChange, onClose }: Props): ReactElement {
  const editor = useCreateBlockNote({
    schema,
    initialContent: JSON.parse(content) as Blocks,
    trailingBlock: false,
    animations: false,
    placeholders: { default: '', emptyDocument: 'Write, with # for a heading or - for a list' },
    domAttributes: { editor: { 'aria-label': 'Note' } },
  });
  const frame = useRef<HTMLDivElement>(null);
  /** What the editor shows: `content` as the scene stores it, and `own` as the editor serialises it. */
  const shown = useRef({ content, own: '' });
  const textNow = (): string => JSON.stringify(plainBlocks(editor.document));

  useLayoutEffect(() => {
    if (shown.current.content !== content) {
      shown.current = { content, own: '' };
      showContent(editor, content);
    }
    shown.current.own ||= textNow();
  });

  useLayoutEffect(() => {
    if (!isOpen || !isEditable) return;
    const last = editor.document.at(-1);
    if (last) editor.setTextCursorPosition(last, 'end');
    editor.focus();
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
