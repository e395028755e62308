import type { Cell } from '@scratchwork/contracts';
import { useMutation } from '@tanstack/react-query';
import { type KeyboardEvent, lazy, type ReactElement, Suspense, useMemo, useRef, useState } from 'react';
import { useSpace } from '../../api/space.ts';
import { randomKey } from '../../api/writes.ts';
import { Button } from '../../ui/Button.tsx';
import { Marks } from '../../ui/Code.tsx';
import { FormDialog, useDialog } from '../../ui/Dialog.tsx';
import { describeError, ErrorNotice, Loading, Notice } from '../../ui/states.tsx';
import { useByAuthor } from '../authors.ts';
import { CellSettings } from './CellSettings.tsx';
import { areSame, BLANK_FIELDS, type CellFields, fieldsOf, mergeFields } from './cell-fields.ts';
import { type Conflict, saveDraft, typedAtLostSave } from './cell-writes.ts';
import { CellDifference } from './Difference.tsx';
import { type Draft, isChanged, keepDraft } from './drafts.ts';
import { useFoundLine } from './focus.ts';
import { isEvicted, isProse, type Pad, refreshPad, schemasOf, useWholeCell } from './queries.ts';
import { useDraftCheck, type Verdict } from './use-draft-check.ts';
import { marksOf, VerdictBadge } from './Verdict.tsx';

const CodeEditor = lazy(() => import('../../ui/CodeEditor.tsx'));

/** All findings are underlined, but a long list of them would push Save out of sight. */
const MOST_LISTED = 5;

/** What has happened to the draft's cell since editing began, as far as the page knows. */
function useNews(padId: string, draft: Draft, listed: Cell | undefined): Conflict | undefined {
  const { base } = draft;
  const isNewer = base && listed && listed.revision > base.revision;
  const now = useWholeCell(padId, isNewer ? listed : undefined).cell;
  if (base && !listed) return { kind: 'deleted' };
  if (!base || !now || now.truncated || typedAtLostSave(draft, now)) return undefined;
  const theirs = fieldsOf(now);
  return areSame(theirs, fieldsOf(base)) || areSame(theirs, draft) ? undefined : { kind: 'changed', now };
}

interface Props {
  pad: Pad;
  initial: Draft;
  /** The checks of the cell as it is stored. */
  verdict?: Verdict;
  /** Gets the cell's id, unless a new one was abandoned. */
  onClose: (cellId: string | undefined) => void;
}

export function CellEditor({ pad, initial, verdict: known, onClose }: Props): ReactElement {
  const padId = pad.scratch_id;
  const spaceId = useSpace().id;
  const byAuthor = useByAuthor();
  const [draft, setDraft] = useState(initial);
  const [dialog, openDialog] = useDialog();
  const card = useRef<HTMLDivElement>(null);
  const foundLine = useFoundLine(draft.base?.cell_id ?? draft.newId);
  const languageField = useRef<HTMLSelectElement>(null);
  const { verdict, schemaError, error: checkError } = useDraftCheck(padId, draft, known);
  const wasAsked = draft.schema !== '' || draft.base?.validate === true;
  const marks = useMemo(() => (verdict ? marksOf(verdict, wasAsked) : []), [verdict, wasAsked]);

  const change = (changes: Partial<CellFields>): void => {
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
    onSuccess: (outcome) => outcome.kind === 'saved' && close(outcome.cellId),
    // The page offers to restore the pad once it has learnt of the eviction.
    onError: (error) => isEvicted(error) && refreshPad(spaceId, padId),
  });
  const refusal = saving.data?.kind === 'saved' ? undefined : saving.data;
  const listed = pad.cells.find(({ cell_id }) => cell_id === draft.base?.cell_id);
  // A deleted cell may have been restored since the refusal.
  const news = useNews(padId, draft, listed) ?? (listed && refusal?.kind === 'deleted' ? undefined : refusal);
  const baseFields = draft.base ? fieldsOf(draft.base) : BLANK_FIELDS;
  const mustChoose =
    news && (news.kind === 'deleted' || !draft.base || !mergeFields(baseFields, draft, fieldsOf(news.now)));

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
  const save = (): void => {
    if (!saving.isPending) saving.mutate(draft);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const isSave = event.key === 'Enter' && (event.metaKey || event.ctrlKey);
    const isTaken = event.defaultPrevented || event.nativeEvent.isComposing || saving.isPending || dialog;
    if (isTaken || !(isSave || event.key === 'Escape')) return;
    event.preventDefault();
    if (isSave) save();
    else cancel();
  };
  // Tab indents in the text, so Escape is the keyboard's way out of it.
  const keys = { 'Mod-Enter': save, Escape: () => languageField.current?.focus() };
  const saveButton = (label: string, changes: () => Partial<Draft>, variant?: 'primary'): ReactElement => (
    <Button
      variant={variant}
      isBusy={saving.isPending}
      onClick={() => saving.mutate({ ...draft, ...changes() })}
    >
      {label}
    </Button>
  );
  const index = (listed ?? draft.base)?.index;

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: The keys are those of the fields inside.
    <div ref={card} className="card cell-editor stack" onKeyDown={onKeyDown}>
      <div className="cell-source">
        <Suspense fallback={<Loading />}>
          <CodeEditor
            label={index === undefined ? 'Text of the new cell' : `Text of cell ${index + 1}`}
            value={draft.text}
            language={draft.language}
            marks={marks}
            isReadOnly={saving.isPending}
            checksSpelling={isProse(draft.language)}
            keys={keys}
            wantsFocus
            focusLine={foundLine ?? marks[0]?.line}
            onFocused={() => card.current?.scrollIntoView({ block: 'nearest' })}
            onChange={(text) => change({ text })}
          />
        </Suspense>
      </div>
      <div className="cell-findings" role="status" aria-label="Checks">
        <Marks marks={marks.slice(0, MOST_LISTED)} />
        {checkError && (
          <Marks marks={[{ tone: 'warning', message: `Not checked. ${describeError(checkError)}` }]} />
        )}
      </div>
      <CellSettings
        fields={draft}
        shared={schemasOf(pad)}
        isReadOnly={saving.isPending}
        languageRef={languageField}
        keys={keys}
        onChange={change}
      />
      {schemaError !== undefined && !saving.error && (
        <Notice tone="warning">{describeError(schemaError)}</Notice>
      )}
      <ErrorNotice
        error={isEvicted(saving.error) ? new Error('Not saved: restore this pad first.') : saving.error}
      />
      {news && (
        <Notice tone="warning">
          {refusal ? 'Not saved: this' : 'This'} cell was{' '}
          {news.kind === 'changed' ? `changed${byAuthor(news.now)}` : 'deleted'} while you were editing.
          {news.kind === 'changed' && (mustChoose ? ' This is their change:' : ' Saving keeps their change:')}
        </Notice>
      )}
      {news?.kind === 'changed' && <CellDifference before={baseFields} after={fieldsOf(news.now)} />}
      <div className="row wrap end">
        <div className="facts grow">
          {verdict && <VerdictBadge verdict={verdict} />}
          {!mustChoose && <small className="key-hint">Ctrl or ⌘ + Enter saves. Esc leaves the text.</small>}
        </div>
        <Button onClick={cancel}>Cancel</Button>
        {mustChoose &&
          news.kind === 'changed' &&
          saveButton('Replace it with mine', () => ({ base: news.now }))}
        {mustChoose
          ? saveButton(
              'Save mine as a new cell',
              () => (draft.base ? { base: undefined } : { newId: randomKey() }),
              'primary',
            )
          : saveButton('Save', () => ({}), 'primary')}
      </div>
      {dialog}
    </div>
  );
}
