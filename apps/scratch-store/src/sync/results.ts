import { type SyncedPad, ToolError } from '@scratchwork/contracts';
import type { PadHead } from '../pads/model.ts';
import { stateOf } from '../pads/states.ts';

export function syncedPadOf(head: PadHead): SyncedPad {
  const { uid, version, updatedAt, id, namespace, title, path } = head;
  const former = head.names?.filter(({ kind, until }) => kind === 'file' && until !== undefined);
  const formerPaths = former?.map(({ folder, name }) => (folder ? `${folder}/${name}` : name)).reverse();
  return { uid, version, updatedAt, id, state: stateOf(head), namespace, title, path, formerPaths };
}

export function changedMeanwhile(): ToolError {
  return new ToolError('CONFLICT', 'Its pad changed during the sync.');
}
