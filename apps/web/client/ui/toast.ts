import { toast } from 'sonner';
import { describeError } from './states.tsx';

export function toastError(error: unknown): void {
  toast.error(describeError(error));
}
