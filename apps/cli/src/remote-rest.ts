import {
  type ErrorBody,
  type JsonObject,
  type OutputOf,
  quote,
  REST,
  type RequestOf,
  type Route,
  ToolError,
  type Workspace,
  workspacesNamed,
} from '@scratchwork/contracts';
import { explain } from './remote.ts';
import type { Remote } from './remote-options.ts';

const PATIENCE_MS = 30_000;

/** Calls a route of a running server, and puts a failure in the command's terms. */
export async function request<R extends Route>(
  remote: Remote,
  route: R,
  input: RequestOf<R['operation']>,
  patience = PATIENCE_MS,
): Promise<OutputOf<R['operation']>> {
  const { workspaceId = '', ...body } = input as JsonObject & { workspaceId?: string };
  // --url may be the address that MCP clients get, also behind a proxy's prefix.
  const base = remote.url.origin + remote.url.pathname.replace(/(\/api)?\/(mcp|http|sse)\/?$|\/$/, '');
  const response = await fetch(base + route.path.replace(':workspaceId', workspaceId), {
    method: route.method,
    signal: AbortSignal.timeout(patience),
    headers: {
      'content-type': 'application/json',
      ...(remote.token && { authorization: `Bearer ${remote.token}` }),
    },
    body: route.method === 'GET' ? undefined : JSON.stringify(body),
  }).catch((error: unknown) => Promise.reject(explain(error, remote)));
  const answer = (await response.json().catch(() => undefined)) as { error?: ErrorBody } | undefined;
  if (response.ok && answer) return answer as OutputOf<R['operation']>;
  if (!answer?.error?.code)
    throw new ToolError('CONFIG_ERROR', `${remote.url.origin} answered with HTTP ${response.status}.`, {
      hint: 'Check --url.',
    });
  const { code, message, hint, details } = answer.error;
  throw new ToolError(code, message.replace(/^userId: /, 'PERSON: '), {
    hint:
      code === 'UNAUTHENTICATED'
        ? 'Give a valid token with --token.'
        : hint?.replace('invite:true', '--invite'),
    details,
  });
}

export async function ownWorkspaces(remote: Remote): Promise<Workspace[]> {
  return (await request(remote, REST.listWorkspaces, {})).workspaces;
}

export async function workspaceNamed(remote: Remote, named: string): Promise<string> {
  const found = workspacesNamed(await ownWorkspaces(remote), named);
  if (found[0] && found.length === 1) return found[0].id;
  const hint = 'scratchwork workspace list shows yours, with their ids.';
  if (found.length === 0)
    throw new ToolError('NOT_FOUND', `You are in no workspace ${quote(named)}.`, { hint });
  throw new ToolError(
    'VALIDATION_ERROR',
    `Several of your workspaces are called ${quote(named)}. Give an id.`,
    { hint },
  );
}
