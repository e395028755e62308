import type { ComposedHandler } from '../mcp/composed.ts';
import { importDrawing, renderDrawing } from './diagram-files.ts';
import { exportPad } from './export.ts';
import { importPad } from './import.ts';
import { listOwnWorkspaces, listRecentWork } from './list.ts';
import { moveItem } from './move.ts';
import { restoreAnyItem } from './restore.ts';
import { runPadCells } from './run.ts';
import { searchEverything } from './search.ts';
import { shareItem } from './share.ts';

export const workbenchHandlers: readonly ComposedHandler[] = [
  runPadCells,
  exportPad,
  importPad,
  renderDrawing,
  importDrawing,
  searchEverything,
  listOwnWorkspaces,
  listRecentWork,
  moveItem,
  restoreAnyItem,
  shareItem,
];
