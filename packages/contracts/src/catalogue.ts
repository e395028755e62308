import * as diagramTools from './diagrams/tools.ts';
import * as notebookTools from './notebooks/tools.ts';
import type { Tool } from './operation.ts';
import * as padTools from './pads/tools.ts';

/** Every tool that MCP clients may call. The tool list, routing and the reference derive from it. */
export const catalogue: readonly Tool[] = [padTools, notebookTools, diagramTools].flatMap((tools): Tool[] =>
  Object.values(tools),
);
