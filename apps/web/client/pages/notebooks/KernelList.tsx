import {
  interruptKernel,
  type KernelState,
  listKernels,
  listSessions,
  restartKernel,
  stopKernel,
} from '@scratchwork/contracts';
import { useMutation } from '@tanstack/react-query';
import { Cpu, Pause, Power, RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSpace } from '../../api/space.ts';
import { callTool, useTool } from '../../api/tools.ts';
import { FormDialog, useDialog } from '../../ui/Dialog.tsx';
import { Entry } from '../../ui/Entry.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { Stale } from '../../ui/Stale.tsx';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { toastError } from '../../ui/toast.ts';
import { notebookLink, padLink } from '../links.ts';
import { usePadList } from '../pads/queries.ts';
import { useJobs } from './JobList.tsx';
import { PackageList } from './PackageList.tsx';

const LIVE = { refetchInterval: 3000 };

function PadTitle({ id }: { id: string }): string {
  return usePadList().data?.scratchpads.find(({ scratch_id }) => scratch_id === id)?.title ?? id;
}

export function KernelList(): ReactElement {
  const query = useTool(listKernels, { active_only: true }, LIVE);
  const sessions = useTool(listSessions, {}, LIVE).data?.sessions ?? [];
  const jobs = useJobs().data?.jobs ?? [];
  const { id: spaceId, canEdit } = useSpace();
  const [dialog, openDialog] = useDialog();
  const interrupt = useMutation({
    mutationFn: (kernel_id: string) => callTool(spaceId, interruptKernel, { kernel_id }),
    onError: toastError,
  });
  const confirm = (verb: string, tool: typeof stopKernel, kernel_id: string): void =>
    openDialog((close) => (
      <FormDialog
        title={`${verb} this kernel?`}
        submitLabel={verb}
        isDanger
        onSubmit={() => callTool(spaceId, tool, { kernel_id })}
        onClose={close}
      >
        <p>Its variables are lost, and whatever it is running ends. An agent may be using it.</p>
      </FormDialog>
    ));
  const row = (kernel: KernelState & { scratch_id?: string }): ReactElement => {
    const { kernel_id, kernel_name, execution_state, queued, last_activity } = kernel;
    const { scratch_id } = kernel;
    const job = jobs.find((one) => one.kernel_id === kernel_id && one.kind === 'notebook' && !one.ended_at);
    const [path = job?.path, ...others] = sessions
      .filter((session) => session.kernel_id === kernel_id)
      .map((session) => session.path);
    return (
      <Entry
        key={kernel_id}
        icon={Cpu}
        title={path ?? (scratch_id ? <PadTitle id={scratch_id} /> : 'Code outside any notebook or pad')}
        href={path ? notebookLink(spaceId, path) : scratch_id && padLink(spaceId, scratch_id)}
        detail={[...others, kernel_name, kernel_id].join(' · ')}
        facts={
          <>
            {queued > 0 && <span>{queued} queued</span>}
            <span className={execution_state === 'busy' ? 'badge accent' : 'badge'}>{execution_state}</span>
            <Time value={last_activity} />
          </>
        }
        actions={
          canEdit && (
            <Menu
              label={`More for kernel ${kernel_id}`}
              items={[
                { label: 'Interrupt', icon: Pause, onSelect: () => interrupt.mutate(kernel_id) },
                {
                  label: 'Restart',
                  icon: RotateCw,
                  onSelect: () => confirm('Restart', restartKernel, kernel_id),
                },
                {
                  label: 'Stop',
                  icon: Power,
                  isDanger: true,
                  onSelect: () => confirm('Stop', stopKernel, kernel_id),
                },
              ]}
            />
          )
        }
      />
    );
  };
  return (
    <div className="stack">
      <Stale query={query} />
      <Loaded query={query}>
        {({ active_kernels }) =>
          active_kernels.length > 0 ? (
            <ul className="card list" aria-label="Kernels">
              {active_kernels.map(row)}
            </ul>
          ) : (
            <EmptyState icon={Cpu} title="No kernel is running">
              One starts when you or an agent run code, and stops when it has lain idle.
            </EmptyState>
          )
        }
      </Loaded>
      {query.data && <PackageList packages={query.data.packages} />}
      {dialog}
    </div>
  );
}
