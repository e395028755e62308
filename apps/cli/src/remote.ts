import { SdkHttpError, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { type ErrorCode, ToolError } from '@scratchwork/contracts';
import type { Remote } from './remote-options.ts';

const REFUSALS: Record<number, [ErrorCode, hint: string]> = {
  400: ['VALIDATION_ERROR', 'Check the request, and the query of --url.'],
  401: ['UNAUTHENTICATED', 'Give a valid token with --token.'],
  403: ['FORBIDDEN', "Add this host to the server's --allowed-hosts."],
  404: ['CONFIG_ERROR', 'Check the path of --url; it is usually /mcp.'],
  413: ['CAPACITY_LIMIT_REACHED', "Send less, or raise the server's --max-request-bytes."],
  429: ['RATE_LIMITED', 'Wait a minute and try again.'],
};

export function transportTo({ url, token }: Remote): StreamableHTTPClientTransport {
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  return new StreamableHTTPClientTransport(url, { requestInit: { headers } });
}

/** Puts a failure of the transport in the product's own terms. */
export function explain(error: unknown, { url }: Remote): ToolError {
  const status = error instanceof SdkHttpError ? error.status : undefined;
  if (status === undefined) {
    const code = (error as { cause?: { code?: string } } | undefined)?.cause?.code;
    return new ToolError('UNAVAILABLE', `No answer from ${url.origin}${code ? ` (${code})` : ''}.`, {
      hint: 'Check that the server is running and that --url is right. A change may have been applied.',
    });
  }
  const [code, hint] = REFUSALS[status] ?? ['UNAVAILABLE', 'Try again in a moment.'];
  return new ToolError(code, `${url.origin} answered with HTTP ${status}.`, { hint });
}
