import type { ComposedHandler } from '../mcp/composed.ts';
import { exportPad } from './export.ts';
import { importPad } from './import.ts';
import { runPadCells } from './run.ts';
import { searchEverything } from './search.ts';

export const workbenchHandlers: readonly ComposedHandler[] = [
  runPadCells,
  exportPad,
  importPad,
  searchEverything,
];
