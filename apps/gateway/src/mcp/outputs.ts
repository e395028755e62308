import { randomUUID } from 'node:crypto';
import { type ReadResourceResult, ResourceNotFoundError } from '@modelcontextprotocol/server';
import { fetchOutput, OUTPUT_URI_PREFIX, readOutput, ToolError } from '@scratchwork/contracts';
import type { Services } from '../services.ts';
import type { Connection } from './connection.ts';
import { tooLargeToSend } from './replies.ts';

/** Serves the images that a notebook tool's reply only linked to. */
export async function readOutputResource(
  services: Services,
  { identity, tools, maxBytes = Infinity }: Connection,
  uri: string,
  signal: AbortSignal,
): Promise<ReadResourceResult> {
  if (!uri.startsWith(OUTPUT_URI_PREFIX)) throw new ResourceNotFoundError(uri);
  try {
    tools.find(readOutput.name);
    const input = { output_id: uri.slice(OUTPUT_URI_PREFIX.length) };
    const { mime_type, data } = await services.call(fetchOutput, input, {
      ...identity,
      requestId: randomUUID(),
      signal,
    });
    if (data.length > maxBytes) throw tooLargeToSend(maxBytes);
    return { contents: [{ uri, mimeType: mime_type, blob: data }] };
  } catch (error) {
    throw error instanceof ToolError && error.code === 'NOT_FOUND' ? new ResourceNotFoundError(uri) : error;
  }
}
