import { type JobSummary, manageAsyncJob, type OutputOf } from '@scratchwork/contracts';
import { type UseQueryResult, useMutation } from '@tanstack/react-query';
import { Activity, FileText, NotebookText, ScrollText, SquareTerminal } from 'lucide-react';
import type { ReactElement } from 'react';
import { useIsReadOnly } from '../../api/session.ts';
import { useSpace } from '../../api/space.ts';
import { callTool, useTool } from '../../api/tools.ts';
import { errorForPeople } from '../../api/wording.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Dialog, useDialog } from '../../ui/Dialog.tsx';
import { Entry } from '../../ui/Entry.tsx';
import { Stale } from '../../ui/Stale.tsx';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { toastError } from '../../ui/toast.ts';
import { notebookLink, padLink } from '../links.ts';
import { nameOf } from './files.ts';

const STATUSES: Record<JobSummary['status'], [label: string, tone: string]> = {
  PENDING: ['Waiting', ''],
  RUNNING: ['Running', 'accent'],
  SUCCEEDED: ['Done', 'success'],
  FAILED: ['Failed', 'danger'],
  CANCELED: ['Cancelled', ''],
  TIMEOUT: ['Timed out', 'warning'],
};
const ICONS = { code: SquareTerminal, notebook: NotebookText, pad: FileText };
const LOG_LINES = 500;

function isActive({ status }: Partial<JobSummary>): boolean {
  return status === 'PENDING' || status === 'RUNNING';
}

/** The tool that lists jobs also cancels them, so a read-only token is not given it. */
export function useJobs(): UseQueryResult<OutputOf<typeof manageAsyncJob>> {
  const enabled = !useIsReadOnly();
  return useTool(
    manageAsyncJob,
    { action: 'list' },
    { enabled, refetchInterval: ({ state }) => (state.data?.jobs?.some(isActive) ? 1000 : 4000) },
  );
}

function LogDialog({ jobId, onClose }: { jobId: string; onClose: () => void }): ReactElement {
  const query = useTool(
    manageAsyncJob,
    { action: 'logs', job_id: jobId, log_tail: LOG_LINES },
    { refetchInterval: ({ state }) => isActive(state.data ?? {}) && 1000 },
  );
  return (
    <Dialog title="Log" isWide onClose={onClose}>
      <Loaded query={query}>
        {({ logs }) =>
          logs ? (
            <pre className="output-text">{logs}</pre>
          ) : (
            <p className="muted">Nothing has been printed.</p>
          )
        }
      </Loaded>
    </Dialog>
  );
}

function JobRow({ job, onLog }: { job: JobSummary; onLog: () => void }): ReactElement {
  const {
    job_id,
    kind,
    path,
    scratch_id,
    status,
    cells_done,
    cell_count,
    created_at,
    ended_at,
    error,
    reason,
  } = job;
  const { id: spaceId, canEdit } = useSpace();
  const isReadOnly = useIsReadOnly();
  const [label, tone] = STATUSES[status];
  const title = path ? nameOf(path) : (scratch_id ?? 'Code on a kernel');
  const cancel = useMutation({
    mutationFn: () => callTool(spaceId, manageAsyncJob, { action: 'cancel', job_id }),
    onError: toastError,
  });
  const progress = kind !== 'code' && (
    <span className="row">
      {isActive(job) && <progress aria-label={`Progress of ${title}`} value={cells_done} max={cell_count} />}
      {cells_done} of {cell_count} cells
    </span>
  );
  return (
    <Entry
      icon={ICONS[kind]}
      title={title}
      href={path ? notebookLink(spaceId, path) : scratch_id && padLink(spaceId, scratch_id)}
      detail={error ? errorForPeople({ message: error.message }) : (reason ?? progress)}
      facts={
        <>
          <span className={`badge ${tone}`}>{label}</span>
          <Time value={ended_at ?? created_at} />
        </>
      }
      actions={
        <div className="row tight entry-actions">
          {canEdit && isActive(job) && (
            <Button aria-label={`Cancel ${title}`} isBusy={cancel.isPending} onClick={() => cancel.mutate()}>
              Cancel
            </Button>
          )}
          {!isReadOnly && <IconButton icon={ScrollText} label={`Log of ${title}`} onClick={onLog} />}
        </div>
      }
    />
  );
}

export function JobRows({ label, jobs }: { label: string; jobs: readonly JobSummary[] }): ReactElement {
  const [dialog, openDialog] = useDialog();
  return (
    <>
      {jobs.length > 0 && (
        <ul className="card list" aria-label={label}>
          {jobs.map((job) => (
            <JobRow
              key={job.job_id}
              job={job}
              onLog={() => openDialog((close) => <LogDialog jobId={job.job_id} onClose={close} />)}
            />
          ))}
        </ul>
      )}
      {dialog}
    </>
  );
}

export function RunningJobs(): ReactElement {
  const jobs = useJobs().data?.jobs ?? [];
  return <JobRows label="Running jobs" jobs={jobs.filter(isActive)} />;
}

export function JobList(): ReactElement {
  const query = useJobs();
  if (useIsReadOnly()) return <EmptyState icon={Activity} title="A read-only token cannot list jobs" />;
  return (
    <Loaded query={query}>
      {({ jobs = [], total = 0 }) =>
        jobs.length > 0 ? (
          <div className="stack">
            <Stale query={query} />
            <JobRows label="Jobs" jobs={jobs} />
            {total > jobs.length && (
              <small>
                The latest {jobs.length} of {total}.
              </small>
            )}
          </div>
        ) : (
          <EmptyState icon={Activity} title="No recent jobs">
            Each run of a notebook or of some code shows here, with its progress and its log.
          </EmptyState>
        )
      }
    </Loaded>
  );
}
