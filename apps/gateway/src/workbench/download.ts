import { buffer } from 'node:stream/consumers';
import { downloadFile, quote, readDataFile, ToolError } from '@scratchwork/contracts';
import type { ComposedCall } from '../mcp/composed.ts';
import { requireTools } from './reach.ts';

/** `purpose` and `hint` are for the refusal of a larger file. */
interface Limit {
  maxBytes: number;
  purpose: string;
  hint: string;
}

/** A whole file of the call's space. */
export async function download(
  path: string,
  call: ComposedCall,
  { maxBytes, purpose, hint }: Limit,
): Promise<Buffer> {
  requireTools(call, readDataFile);
  const { result, body } = await call.services.transfer(downloadFile, { path }, call.options);
  if (result.size <= maxBytes) {
    return buffer(body).catch(() => {
      call.options.signal?.throwIfAborted();
      throw new ToolError('UNAVAILABLE', `Reading ${quote(path)} broke off.`, {
        hint: 'Try again in a moment.',
      });
    });
  }
  body.destroy();
  throw new ToolError(
    'CAPACITY_LIMIT_REACHED',
    `${quote(path)} is over the ${maxBytes} bytes that ${purpose} takes.`,
    {
      hint,
      details: { limit: maxBytes, size: result.size },
    },
  );
}
