/** Why a run ends before its code does. */
export interface Stop {
  status: 'error' | 'timeout' | 'cancelled' | 'kernel_died';
  name: string;
  message: string;
}

/** A run that can be stopped. The signal's reason is the first `Stop` given. */
export interface Stoppable {
  readonly signal: AbortSignal;
  stop(reason: Stop): void;
}

export function stopOf({ signal }: Stoppable): Stop | undefined {
  return signal.reason as Stop | undefined;
}

export function cancelled(message: string): Stop {
  return { status: 'cancelled', name: 'Cancelled', message };
}

export function died(message: string): Stop {
  return {
    status: 'kernel_died',
    name: 'DeadKernelError',
    message: `${message} Its variables are lost, and no code was run again.`,
  };
}

export function timedOut(what: string, seconds: number): Stop {
  return { status: 'timeout', name: 'Timeout', message: `${what} was interrupted after ${seconds} s.` };
}
