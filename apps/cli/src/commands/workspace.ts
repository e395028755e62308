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
  WorkspaceRoleSchema,
} from '@scratchwork/contracts';
import { type CommandLine, usageError } from '../command-line.ts';
import { explain } from '../remote.ts';
import { type Remote, runningServer } from '../remote-options.ts';

const USAGE =
  'Expected workspace create NAME, workspace list [WORKSPACE], workspace add WORKSPACE PERSON or workspace remove WORKSPACE PERSON.';

async function request<R extends Route>(
  remote: Remote,
  route: R,
  input: RequestOf<R['operation']>,
): Promise<OutputOf<R['operation']>> {
  const { workspaceId = '', ...body } = input as JsonObject & { workspaceId?: string };
  // --url may be the address that MCP clients get, also behind a proxy's prefix.
  const base = remote.url.origin + remote.url.pathname.replace(/(\/api)?\/(mcp|http|sse)\/?$|\/$/, '');
  const response = await fetch(base + route.path.replace(':workspaceId', workspaceId), {
    method: route.method,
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
  const { code, message, hint } = answer.error;
  throw new ToolError(code, message.replace(/^userId: /, 'PERSON: '), {
    hint:
      code === 'UNAUTHENTICATED'
        ? 'Give a valid token with --token.'
        : hint?.replace('invite:true', '--invite'),
  });
}

const isSame = (a: string | undefined, b: string): boolean =>
  a?.trim().toLowerCase() === b.trim().toLowerCase();

async function ownWorkspaces(remote: Remote): Promise<Workspace[]> {
  return (await request(remote, REST.listWorkspaces, {})).workspaces;
}

async function workspaceNamed(remote: Remote, named: string): Promise<string> {
  const found = (await ownWorkspaces(remote)).filter(({ id, name }) => id === named || isSame(name, named));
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

/** Someone from the provider may be named by their e-mail address. A display name is theirs to choose, so it names nobody. */
async function principalNamed(remote: Remote, named: string): Promise<string> {
  const { people } = await request(remote, REST.listPeople, {});
  const found = people.some(({ id }) => id === named)
    ? []
    : people.filter(({ email }) => isSame(email, named));
  return found[0] && found.length === 1 ? found[0].id : named;
}

async function create(remote: Remote, name: string): Promise<void> {
  if ((await ownWorkspaces(remote)).some((workspace) => isSame(workspace.name, name)))
    throw new ToolError('ALREADY_EXISTS', `You are in a workspace ${quote(name)} already.`);
  console.log((await request(remote, REST.createWorkspace, { name })).id);
}

async function list(remote: Remote, named: string | undefined): Promise<void> {
  if (named === undefined) {
    for (const { id, name, role } of await ownWorkspaces(remote)) console.log([id, name, role].join('\t'));
    return;
  }
  const { members } = await request(remote, REST.listMembers, {
    workspaceId: await workspaceNamed(remote, named),
  });
  for (const { userId, name, role, invited } of members)
    console.log([userId, name, role, ...(invited ? ['invited'] : [])].join('\t'));
}

async function add(
  remote: Remote,
  member: { workspaceId: string; userId: string },
  line: CommandLine,
): Promise<void> {
  const { data: role, error } = WorkspaceRoleSchema.optional().safeParse(line.value('role')?.toUpperCase());
  if (error) throw usageError('--role: expected viewer, member or admin.');
  const { members } = await request(remote, REST.listMembers, { workspaceId: member.workspaceId });
  const added =
    role && members.some(({ userId }) => userId === member.userId)
      ? await request(remote, REST.updateMember, { ...member, role })
      : await request(remote, REST.addMember, { ...member, role, invite: line.has('invite') });
  console.error(`${added.name} is ${added.invited ? 'invited as' : 'now'} ${added.role}.`);
}

export async function run(line: CommandLine): Promise<number> {
  const [action, named, person] = line.positionals;
  const stray = ['role', 'invite'].find(line.has);
  if (stray && action !== 'add') throw usageError(`--${stray} belongs to workspace add.`);
  const remote = runningServer(line);
  if (action === 'list' && person === undefined) await list(remote, named);
  else if (action === 'create' && named !== undefined && person === undefined) await create(remote, named);
  else if ((action === 'add' || action === 'remove') && named !== undefined && person !== undefined) {
    const member = {
      workspaceId: await workspaceNamed(remote, named),
      userId: await principalNamed(remote, person),
    };
    if (action === 'add') await add(remote, member, line);
    else await request(remote, REST.removeMember, member);
  } else throw usageError(USAGE);
  return 0;
}
