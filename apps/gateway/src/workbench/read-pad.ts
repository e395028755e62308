import { loadPad, type OutputOf, type RequestOf, ToolError } from '@scratchwork/contracts';
import type { ComposedCall } from '../mcp/composed.ts';

export type Pad = OutputOf<typeof loadPad>['scratchpad'];

/** `advice` is for cells too large to read at once, where the store would name arguments that a bridge lacks. */
export async function readPad(
  request: RequestOf<typeof loadPad>,
  { services, options }: ComposedCall,
  advice: string,
): Promise<Pad> {
  try {
    return (await services.call(loadPad, request, options)).scratchpad;
  } catch (error) {
    if (!(error instanceof ToolError) || error.code !== 'CAPACITY_LIMIT_REACHED') throw error;
    throw new ToolError(error.code, error.message, { hint: advice, details: error.details });
  }
}
