import type { z } from 'zod';
import type { ItemName } from '../items/names.ts';
import { defineTool, type Tool } from '../operation.ts';

export function defineScratchTool<Input extends z.ZodType, Output extends z.ZodType>(
  tool: Omit<Tool<Input, Output>, 'service' | 'toolset' | 'orderedBy'>,
): Tool<Input, Output> {
  return defineTool({
    ...tool,
    service: 'scratch-store',
    toolset: 'scratch',
    orderedBy: 'scratch_id',
    inSpace: true,
  });
}

export function padOf({ scratchpad }: { scratchpad: { scratch_id: string } }): ItemName {
  return { kind: 'pad', id: scratchpad.scratch_id };
}
