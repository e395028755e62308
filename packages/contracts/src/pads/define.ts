import type { z } from 'zod';
import { defineTool, type Tool } from '../operation.ts';

export function defineScratchTool<Input extends z.ZodType, Output extends z.ZodType>(
  tool: Omit<Tool<Input, Output>, 'service' | 'toolset' | 'orderedBy'>,
): Tool<Input, Output> {
  return defineTool({ ...tool, service: 'scratch-store', toolset: 'scratch', orderedBy: 'scratch_id' });
}
