import '../styles/content.css';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState, type Text, Transaction } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { type ReactElement, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { Mark } from './Code.tsx';
import { colours, LANGUAGES } from './editor-languages.ts';

interface Props {
  label: string;
  /** Its line ends come back as `\n`. */
  value: string;
  language: string;
  onChange: (value: string) => void;
  /** Underlined where they have a line. They follow the text until others replace them. */
  marks?: readonly Mark[];
  isReadOnly?: boolean;
  checksSpelling?: boolean;
  /** By CodeMirror's names, such as `Shift-Enter`. Which keys there are is read once. */
  keys?: Record<string, () => void>;
  /** Takes the focus when this turns true, and then calls `onFocused`. */
  wantsFocus?: boolean;
  onFocused?: () => void;
  /** The line, from 1, at whose end the cursor then stands. By default the last. */
  focusLine?: number;
}

const LOOK = EditorView.theme({
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: '0.8rem / 1.6 var(--mono)' },
  '.cm-content': { padding: '0', caretColor: 'var(--text)' },
  '.cm-line': { padding: '0 1rem 0 0' },
  '.cm-gutters': { border: 'none', background: 'none', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '2.6rem', padding: '0 0.9rem 0 0.4rem' },
  '.cm-lintRange': {
    backgroundImage: 'none',
    textDecoration: 'underline wavy',
    textDecorationSkipInk: 'none',
  },
  '.cm-lintRange-error': { backgroundColor: 'var(--danger-soft)', textDecorationColor: 'var(--danger)' },
  '.cm-lintRange-warning': { backgroundColor: 'var(--warning-soft)', textDecorationColor: 'var(--warning)' },
  '&.cm-focused .cm-matchingBracket': { background: 'none', outline: '1px solid var(--border-strong)' },
  '.cm-tooltip': { border: '1px solid var(--border-strong)', background: 'var(--surface)' },
});

/** From the mark's column to the end of its line, or the whole line if that leaves nothing. */
function diagnosticsOf(doc: Text, marks: readonly Mark[]): Diagnostic[] {
  return marks.flatMap(({ tone, message, line, column = 1 }): Diagnostic[] => {
    if (line === undefined) return [];
    const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    const start = from + Math.max(0, column - 1);
    return [
      { from: start < to ? start : from, to, message, severity: tone === 'danger' ? 'error' : 'warning' },
    ];
  });
}

/** CodeMirror as a controlled field. It is large, so import it with `lazy`. Tab indents, unless Escape came just before. */
export default function CodeEditor({
  label,
  value,
  language,
  onChange,
  marks,
  isReadOnly = false,
  checksSpelling = false,
  keys = {},
  wantsFocus,
  onFocused,
  focusLine = Infinity,
}: Props): ReactElement {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const [slots] = useState(() => ({ field: new Compartment(), language: new Compartment() }));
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
            [LOOK, colours, EditorView.lineWrapping, slots.field.of([]), slots.language.of([])],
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
    const attributes = EditorView.contentAttributes.of({
      'aria-label': label,
      tabindex: '0',
      spellcheck: String(checksSpelling),
    });
    view.current?.dispatch({
      effects: slots.field.reconfigure([attributes, EditorState.readOnly.of(isReadOnly)]),
    });
  }, [label, checksSpelling, isReadOnly, slots]);
  useLayoutEffect(() => {
    const state = view.current?.state;
    if (state && marks) view.current?.dispatch(setDiagnostics(state, diagnosticsOf(state.doc, marks)));
  }, [marks]);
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
    if (!view.current) return;
    const { doc } = view.current.state;
    const anchor = doc.line(Math.max(1, Math.min(focusLine, doc.lines))).to;
    view.current.dispatch({ selection: { anchor }, scrollIntoView: true });
    view.current.focus();
    onFocused?.();
  });
  useEffect(() => {
    if (wantsFocus) focus();
  }, [wantsFocus]);
  return <div ref={parent} className="code-editor" />;
}
