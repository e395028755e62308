import type { Readable } from 'node:stream';
import type { Client as ClientV2 } from '@modelcontextprotocol/client';
import type { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js';
import type { Progress } from '@scratchwork/contracts';

export type Route =
  | { kind: 'http' | 'sse'; url: URL; options: { requestInit: RequestInit; fetch?: typeof fetch } }
  | { kind: 'stdio'; args: string[]; env: Record<string, string>; onStderr: (stream: Readable) => void };

export interface CallOptions {
  signal?: AbortSignal;
  onProgress?: (report: Progress) => void;
}

export interface Session {
  sdk: ClientV1 | ClientV2;
  /** The gateway's process, over stdio. */
  pid: number | undefined;
  callTool: (params: CallParams, options: RequestOptions) => Promise<unknown>;
}

type CallParams = { name: string; arguments: Record<string, unknown> };
type RequestOptions = { signal?: AbortSignal; onprogress?: CallOptions['onProgress']; timeout: number };

const CLIENT_INFO = { name: 'scratchwork-tests', version: '1.0.0' };
const STDIO = { command: process.execPath, stderr: 'pipe' } as const;

export async function connectV1(route: Route, capabilities: object = {}): Promise<Session> {
  const { Client } = await import('@modelcontextprotocol/sdk/client/index.js');
  const sdk = new Client(CLIENT_INFO, { capabilities });
  let pid: number | undefined;
  if (route.kind === 'stdio') {
    const { StdioClientTransport } = await import('@modelcontextprotocol/sdk/client/stdio.js');
    const transport = new StdioClientTransport({ ...STDIO, args: route.args, env: route.env });
    route.onStderr(transport.stderr as Readable);
    await sdk.connect(transport);
    pid = transport.pid ?? undefined;
  } else if (route.kind === 'sse') {
    const { SSEClientTransport } = await import('@modelcontextprotocol/sdk/client/sse.js');
    await sdk.connect(new SSEClientTransport(route.url, route.options));
  } else {
    const http = await import('@modelcontextprotocol/sdk/client/streamableHttp.js');
    await sdk.connect(new http.StreamableHTTPClientTransport(route.url, route.options));
  }
  return { sdk, pid, callTool: (params, options) => sdk.callTool(params, undefined, options) };
}

/** Speaks the 2026 revision, except over SSE, which that revision dropped. */
export async function connectV2(route: Route, capabilities: object = {}): Promise<Session> {
  const { Client, SSEClientTransport, StreamableHTTPClientTransport } = await import(
    '@modelcontextprotocol/client'
  );
  const mode = route.kind === 'sse' ? 'legacy' : { pin: '2026-07-28' };
  const sdk = new Client(CLIENT_INFO, { capabilities, versionNegotiation: { mode } });
  let pid: number | undefined;
  if (route.kind === 'stdio') {
    const { StdioClientTransport } = await import('@modelcontextprotocol/client/stdio');
    // The SDK probes a subclass in place. For the class itself it starts a second process.
    class SingleProcess extends StdioClientTransport {}
    const transport = new SingleProcess({ ...STDIO, args: route.args, env: route.env });
    route.onStderr(transport.stderr as Readable);
    await sdk.connect(transport);
    pid = transport.pid ?? undefined;
  } else {
    const Transport = route.kind === 'sse' ? SSEClientTransport : StreamableHTTPClientTransport;
    await sdk.connect(new Transport(route.url, route.options));
  }
  return { sdk, pid, callTool: (params, options) => sdk.callTool(params, options) };
}
