import { type Notebook, plainText, runEnding } from '@scratchwork/ipynb';
import { type ReactElement, useMemo } from 'react';
import { Notice } from '../../ui/states.tsx';

/** By the names that the server gives its reasons for stopping a run. */
const STOPS = new Map([
  ['Cancelled', 'The last run was cancelled.'],
  ['Timeout', 'The last run timed out.'],
  ['DeadKernelError', 'The last run lost its kernel.'],
  ['ServerStopped', 'The last run was cut off.'],
  ['OutputLimitExceeded', 'The last run printed too much.'],
]);
const MOST_CHARACTERS = 500;

/** Says why the last run of the whole notebook ended early, in place of Papermill's two marker cells. */
export function RunEndingNotice({ notebook }: { notebook: Notebook }): ReactElement | null {
  const ending = useMemo(() => runEnding(notebook), [notebook]);
  if (!ending) return null;
  const { index, name, message } = ending;
  const stop = STOPS.get(name);
  const detail = stop ? message : [name, message].filter(Boolean).join(': ');
  return (
    <Notice tone={name === 'Cancelled' ? 'warning' : 'danger'}>
      <b>{stop ?? 'The last run failed.'}</b> {plainText(detail).slice(0, MOST_CHARACTERS)}{' '}
      {index !== undefined && (
        <a className="to-cell" href={`#cell-${index + 1}`}>
          Go to the cell
        </a>
      )}
    </Notice>
  );
}
