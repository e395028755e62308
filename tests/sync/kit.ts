import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { parseCommandLine } from '../../apps/cli/src/command-line.ts';
import { COMMANDS } from '../../apps/cli/src/commands/index.ts';
import { Folder } from '../../apps/cli/src/sync/folder.ts';
import { syncOnce } from '../../apps/cli/src/sync/pass.ts';
import { openSpace } from '../../apps/cli/src/sync/space.ts';
import { temporaryFolder, writeFiles } from '../cli/helpers.ts';
import { newTeam } from '../spaces/kit.ts';
import { restAs } from '../workspaces/helpers.ts';

export const TOKENS = ['ann', 'bob'].flatMap((name) => ['--auth-token', `${name}:token-${name}`]);

/** A folder, and its sync as the command runs it, less the cost of starting a process. */
export function folderOf(stack, workspace, files = {}, name = 'ann') {
  const root = temporaryFolder();
  writeFiles(root, files);
  const flags = ['--url', stack.url, '--token', `token-${name}`, '--workspace', workspace];
  const read = (path) => readFileSync(join(root, path), 'utf8');
  return {
    root,
    flags,
    read,
    at: (path) => join(root, path),
    write: (more) => writeFiles(root, more),
    edit: (path, old, next) => writeFileSync(join(root, path), read(path).replace(old, next)),
    git: (...args) =>
      execFileSync(
        'git',
        ['-c', 'user.name=T', '-c', 'user.email=t@example.com', '-c', 'core.quotePath=false', ...args],
        { cwd: root, encoding: 'utf8' },
      ),
    /** By path, without dot folders. */
    files: (under = '.') =>
      Object.fromEntries(
        readdirSync(join(root, under), { recursive: true, withFileTypes: true })
          .map((entry) => [relative(join(root, under), join(entry.parentPath, entry.name)), entry])
          .filter(([path, entry]) => entry.isFile() && !path.startsWith('.'))
          .map(([path]) => [path, read(join(under, path))]),
      ),
    /** Gives what was done, as `action path`. */
    async sync(options, wrap = (space) => space) {
      const done = [];
      const report = {
        did: (action, path) => done.push(`${action} ${path}`),
        failed: (path, { message }) => done.push(`failed ${path}: ${message}`),
        progress: () => {},
      };
      await using space = await openSpace(parseCommandLine(flags, COMMANDS.get('sync')));
      await syncOnce(new Folder(root), wrap(space), report, options);
      return done.sort((a, b) => (a < b ? -1 : 1));
    },
  };
}

/** A new workspace with Ann's folder, and Bob's agent at work in it. */
export async function setUp(stack, agent, files, role = 'MEMBER') {
  const { workspace } = await newTeam({ rest: restAs(stack, 'ann') }, { bob: role });
  const call = (name, args) => agent.call(name, { ...args, workspace });
  const pad = async (scratch_id) => (await call('scratch_read', { scratch_id })).scratchpad;
  return {
    workspace,
    folder: folderOf(stack, workspace, files),
    call,
    pad,
    ids: async () => (await call('scratch_list', {})).scratchpads.map(({ scratch_id }) => scratch_id),
    edit: async (scratch_id, old_string, new_string) => {
      const { cell_id } = (await pad(scratch_id)).cells.find(({ content }) => content.includes(old_string));
      await call('scratch_edit_cell', { scratch_id, cell_id, old_string, new_string });
    },
  };
}
