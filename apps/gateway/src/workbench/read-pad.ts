import { type OutputOf, type RequestOf, scratchRead, ToolError } from '@scratchwork/contracts';
import type { ComposedCall } from '../mcp/composed.ts';

export type Pad = OutputOf<typeof scratchRead>['scratchpad'];

/** `advice` is for cells too large to read at once, where the store would name arguments that a bridge lacks. */
export async function readPad(
  request: RequestOf<typeof scratchRead>,
  { services, options }: ComposedCall,
  advice: string,
): Promise<Pad> {
  try {
    return (await services.call(scratchRead, request, options)).scratchpad;
  } catch (error) {
    if (!(error instanceof ToolError) || error.code !== 'CAPACITY_LIMIT_REACHED') throw error;
    throw new ToolError(error.code, error.message, { hint: advice, details: error.details });
  }
}
