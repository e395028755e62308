import { loadPad, type OutputOf, type RequestOf, ToolError } from '@scratchwork/contracts';
import type { ComposedCall } from '../mcp/composed.ts';

export type Pad = OutputOf<typeof loadPad>['scratchpad'];

/**
 * Reads a whole pad. `advice` is shown if its cells are too large, since the store's own advice names arguments that
 * the calling tool lacks.
 */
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
