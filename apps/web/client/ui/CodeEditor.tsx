import '../styles/content.css';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
import { Compartment, EditorState, Transaction } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { type ReactElement, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { colours, LANGUAGES } from './editor-languages.ts';

interface Props {
  label: string;
  /** Its line ends come back as `\n`. */
  value: string;
  language: string;
  onChange: (value: string) => void;
  /** By CodeMirror's names, such as `Shift-Enter`. Which keys there are is read once. */
  keys?: Record<string, () => void>;
  /** Takes the focus when this turns true, and then calls `onFocused`. */
  wantsFocus?: boolean;
  onFocused?: () => void;
}

const LOOK = EditorView.theme({
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: '0.8rem / 1.6 var(--mono)' },
  '.cm-content': { padding: '0', caretColor: 'var(--text)' },
  '.cm-line': { padding: '0 1rem 0 0' },
  '.cm-gutters': { border: 'none', background: 'none', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '2.6rem', padding: '0 0.9rem 0 0' },
});

/** CodeMirror as a controlled field. It is large, so import it with `lazy`. Tab indents, unless Escape came just before. */
export default function CodeEditor({
  label,
  value,
  language,
  onChange,
  keys = {},
  wantsFocus,
  onFocused,
}: Props): ReactElement {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const [slots] = useState(() => ({ label: new Compartment(), language: new Compartment() }));
  const change = useEffectEvent(onChange);
  const press = useEffectEvent((key: string): boolean => {
    keys[key]?.();
    return true;
  });
  const create = useEffectEvent(
    (): EditorView =>
      new EditorView({
        parent: parent.current ?? undefined,
        state: EditorState.create({
          doc: value,
          extensions: [
            keymap.of([
              ...Object.keys(keys).map((key) => ({ key, run: () => press(key) })),
              ...defaultKeymap,
              ...historyKeymap,
              indentWithTab,
            ]),
            [history(), lineNumbers(), bracketMatching(), indentOnInput(), indentUnit.of('    ')],
            [LOOK, colours, EditorView.lineWrapping, slots.label.of([]), slots.language.of([])],
            EditorView.updateListener.of(({ docChanged, transactions, state }) => {
              const isOwn = transactions.some((one) => !one.annotation(Transaction.remote));
              if (docChanged && isOwn) change(state.doc.toString());
            }),
          ],
        }),
      }),
  );
  useLayoutEffect(() => {
    const created = create();
    view.current = created;
    return () => created.destroy();
  }, []);
  useLayoutEffect(() => {
    const state = view.current?.state;
    if (!state || state.doc.eq(state.toText(value))) return;
    view.current?.dispatch({
      changes: { from: 0, to: state.doc.length, insert: value },
      // Undo takes back only what this person typed.
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    });
  }, [value]);
  useLayoutEffect(() => {
    const attributes = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
    view.current?.dispatch({ effects: slots.label.reconfigure(attributes) });
  }, [label, slots]);
  useEffect(() => {
    let isCurrent = true;
    const loading = LANGUAGES.get(language.toLowerCase())?.() ?? Promise.resolve([]);
    loading
      .then(
        (support) => isCurrent && view.current?.dispatch({ effects: slots.language.reconfigure(support) }),
      )
      // Without its grammar the text can still be edited.
      .catch(() => {});
    return () => {
      isCurrent = false;
    };
  }, [language, slots]);
  const focus = useEffectEvent(() => {
    view.current?.dispatch({ selection: { anchor: view.current.state.doc.length }, scrollIntoView: true });
    view.current?.focus();
    onFocused?.();
  });
  useEffect(() => {
    if (wantsFocus) focus();
  }, [wantsFocus]);
  return <div ref={parent} className="code-editor" />;
}
