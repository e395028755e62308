import { randomUUID } from 'node:crypto';
import { type ReadResourceResult, ResourceNotFoundError } from '@modelcontextprotocol/server';
import { fetchOutput, OUTPUT_URI_PREFIX, readOutput, ToolError } from '@scratchwork/contracts';
import type { CallParts } from './composed.ts';
import type { Connection } from './connection.ts';
import { tooLargeToSend } from './replies.ts';

/** Serves the images that a notebook tool's reply only linked to. */
export async function readOutputResource(
  { services, spaces }: CallParts,
  { identity, tools, defaultWorkspace, maxBytes = Infinity }: Connection,
  uri: string,
  signal: AbortSignal,
): Promise<ReadResourceResult> {
  if (!uri.startsWith(OUTPUT_URI_PREFIX)) throw new ResourceNotFoundError(uri);
  try {
    tools.find(readOutput.name);
    const [output_id = '', query] = uri.slice(OUTPUT_URI_PREFIX.length).split('?', 2);
    const named = new URLSearchParams(query).get('workspace') ?? defaultWorkspace;
    using visit = await spaces.enter({ ...identity, requestId: randomUUID(), signal }, named, 'read');
    const { mime_type, data } = await services.call(fetchOutput, { output_id }, visit.options);
    if (data.length > maxBytes) throw tooLargeToSend(maxBytes);
    return { contents: [{ uri, mimeType: mime_type, blob: data }] };
  } catch (error) {
    throw error instanceof ToolError && error.code === 'NOT_FOUND' ? new ResourceNotFoundError(uri) : error;
  }
}
