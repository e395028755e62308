import { Readable } from 'node:stream';
import { uploadFile } from '@scratchwork/contracts';
import type { ComposedCall } from '../mcp/composed.ts';

/** Writes a whole file in the call's space. Resolves to its path as the store spells it. */
export async function upload(
  path: string,
  bytes: Buffer,
  overwrite: boolean,
  { services, options }: ComposedCall,
): Promise<string> {
  const { result, body } = await services.transfer(
    uploadFile,
    { path, size: bytes.length, overwrite },
    { ...options, body: Readable.from(bytes) },
  );
  body.resume();
  return result.path;
}
