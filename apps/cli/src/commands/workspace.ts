import { quote, REST, ToolError, WorkspaceRoleSchema, workspacesNamed } from '@scratchwork/contracts';
import { type CommandLine, usageError } from '../command-line.ts';
import { type Remote, runningServer } from '../remote-options.ts';
import { ownWorkspaces, request, workspaceNamed } from '../remote-rest.ts';

const USAGE =
  'Expected workspace create NAME, workspace list [WORKSPACE], workspace add WORKSPACE PERSON or workspace remove WORKSPACE PERSON.';

async function create(remote: Remote, name: string): Promise<void> {
  if (workspacesNamed(await ownWorkspaces(remote), name).length > 0)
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
      userId: person,
    };
    if (action === 'add') await add(remote, member, line);
    else await request(remote, REST.removeMember, member);
  } else throw usageError(USAGE);
  return 0;
}
