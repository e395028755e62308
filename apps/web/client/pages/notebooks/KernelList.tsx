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

const LIVE = { refetchInterval: 3000 };

export function KernelList(): ReactElement {
  const query = useTool(listKernels, { active_only: true }, LIVE);
  const sessions = useTool(listSessions, {}, LIVE).data?.sessions ?? [];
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
  const row = (kernel: KernelState): ReactElement => {
    const { kernel_id, kernel_name, execution_state, queued, last_activity } = kernel;
    const paths = sessions.filter((session) => session.kernel_id === kernel_id).map(({ path }) => path);
    return (
      <Entry
        key={kernel_id}
        icon={Cpu}
        title={kernel_name}
        detail={[...paths, kernel_id].join(' · ')}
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
              One starts when an agent runs code, and stops when it has lain idle.
            </EmptyState>
          )
        }
      </Loaded>
      {dialog}
    </div>
  );
}
