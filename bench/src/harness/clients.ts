import { Agent, type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import type { JsonObject } from '@scratchwork/contracts';
import type { Stack } from '@scratchwork/testing';
import type { Run } from './suite.ts';

/** Calls a tool and resolves to its first text block. A failure throws, so that it is never timed as a success. */
export type Call = (name: string, args: JsonObject) => Promise<string>;

const REVISION = '2025-11-25';

export function textOf(name: string, result: unknown): string {
  const { isError, content } = result as { isError?: boolean; content: { text?: string }[] };
  if (isError) throw new Error(`${name} failed: ${content[0]?.text}`);
  return content[0]?.text ?? '';
}

/** The official SDK's client, over Streamable HTTP. */
export async function sdkClient(stack: Stack, token?: string): Promise<Call> {
  const client = await stack.connect({ token });
  return async (name, args) => textOf(name, await client.callRaw(name, args));
}

/** MCP over bare node:http, for where the SDK's own work on the same cores would blur the server's. */
export async function bareClient(run: Run, stack: Stack, moreParams: JsonObject = {}): Promise<Call> {
  const agent = run.adopt(new Agent({ keepAlive: true }), (pool) => pool.destroy());
  const url = new URL('/mcp', stack.url);
  const headers: Record<string, string> = {
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
    'mcp-protocol-version': REVISION,
  };
  let id = 0;
  const post = async (message: JsonObject): Promise<unknown> => {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      request(url, { method: 'POST', agent, headers }, resolve)
        .on('error', reject)
        .end(JSON.stringify({ jsonrpc: '2.0', ...message }));
    });
    const session = response.headers['mcp-session-id'];
    if (typeof session === 'string') headers['mcp-session-id'] = session;
    const body = await text(response);
    if (response.statusCode === 202) return undefined;
    const { result } = JSON.parse(/^data: (.+)$/m.exec(body)?.[1] ?? body) as { result?: unknown };
    if (!result) throw new Error(`The server answered ${body}`);
    return result;
  };
  const clientInfo = { name: 'scratchwork-bench', version: '1.0.0' };
  await post({
    id: id++,
    method: 'initialize',
    params: { protocolVersion: REVISION, capabilities: {}, clientInfo },
  });
  await post({ method: 'notifications/initialized' });
  return async (name, args) =>
    textOf(
      name,
      await post({ id: id++, method: 'tools/call', params: { name, arguments: args, ...moreParams } }),
    );
}
