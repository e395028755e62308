import * as diagramTools from './diagrams/tools.ts';
import * as notebookTools from './notebooks/tools.ts';
import type { Tool } from './operation.ts';
import * as padTools from './pads/tools.ts';
import * as workbenchTools from './workbench/tools.ts';
import * as workspaceTools from './workspaces/tools.ts';

/** Every tool that MCP clients may call. The tool list, routing and the reference derive from it. */
export const catalogue: readonly Tool[] = [
  padTools,
  notebookTools,
  diagramTools,
  workspaceTools,
  workbenchTools,
].flatMap((tools): Tool[] => Object.values(tools));
