import { type SyncedPad, ToolError } from '@scratchwork/contracts';
import type { PadHead } from '../pads/model.ts';
import { stateOf } from '../pads/states.ts';

export function syncedPadOf(head: PadHead): SyncedPad {
  const { uid, version, id, namespace, title, path } = head;
  return { uid, version, id, state: stateOf(head), namespace, title, path };
}

export function changedMeanwhile(): ToolError {
  return new ToolError('CONFLICT', 'Its pad changed during the sync.');
}
