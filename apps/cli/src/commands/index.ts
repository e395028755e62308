import type { CommandLine, Grammar } from '../command-line.ts';
import { REMOTE_OPTIONS } from '../remote-options.ts';

export interface Command extends Grammar {
  usage: string;
  summary: string;
  /** Loaded on demand, so that no command pays for another's imports. `run` resolves to the exit code. */
  load: () => Promise<{ run: (line: CommandLine) => Promise<number> }>;
}

export const SERVE: Command = {
  usage: '[flags]',
  summary: 'Serve MCP over stdio, HTTP and SSE.',
  options: {
    stdio: { description: 'Serve stdio alone, with no port open. With --url, relay to that server.' },
    user_storage: { description: 'Keep data in your data directory, unless a storage directory is set.' },
    ...REMOTE_OPTIONS,
  },
  maxArguments: 0,
  load: () => import('./serve.ts'),
};

export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.entries<Command>({
    call: {
      usage: 'call TOOL [JSON]',
      summary: 'Call a tool on a running server. With - for JSON, read it from stdin.',
      options: REMOTE_OPTIONS,
      maxArguments: 2,
      load: () => import('./call.ts'),
    },
    connect: {
      usage: 'connect CLIENT',
      summary: 'Print the set-up for claude-code, claude-desktop, cursor, vscode or codex.',
      options: REMOTE_OPTIONS,
      maxArguments: 1,
      load: () => import('./connect.ts'),
    },
    token: {
      usage: 'token add|list|remove [PRINCIPAL]',
      summary: 'Manage the tokens in --auth-token-file.',
      options: {
        tenant: { value: 'NAME', description: 'With add: the shared tenant to join.' },
        expires: { value: 'WHEN', description: 'With add: how long it lasts, such as 90d, or a date.' },
        readonly: { description: 'With add: it reads, and changes and runs nothing.' },
      },
      maxArguments: 2,
      load: () => import('./token.ts'),
    },
    workspace: {
      usage: 'workspace create|list|add|remove [WORKSPACE] [PERSON]',
      summary: 'Set up a workspace and its members on a running server.',
      options: {
        ...REMOTE_OPTIONS,
        role: { value: 'ROLE', description: 'With add: viewer, member or admin. It also changes a role.' },
        invite: { description: 'With add: keep a place for someone whom the server does not know yet.' },
      },
      maxArguments: 3,
      load: () => import('./workspace.ts'),
    },
    sync: {
      usage: 'sync DIR',
      summary: 'Keep a folder of Markdown notes and a space in step. --workspace names the space.',
      options: {
        ...REMOTE_OPTIONS,
        watch: { description: 'Go on syncing until stopped.' },
        dry_run: { description: 'Show what would be done, and change nothing.' },
      },
      maxArguments: 1,
      load: () => import('./sync.ts'),
    },
    backup: {
      usage: 'backup FILE',
      summary: "Write all users' data to one archive, also while serving. With - for FILE, to stdout.",
      options: {},
      maxArguments: 1,
      load: () => import('./backup.ts'),
    },
    restore: {
      usage: 'restore FILE|FOLDER',
      summary:
        "Check an archive (- for stdin) or a copy of 0.2.0's bucket, and load it into an empty install.",
      options: {},
      maxArguments: 1,
      load: () => import('./restore.ts'),
    },
    doctor: {
      usage: 'doctor',
      summary: 'Check the storage, the services and the model, and say how to fix what fails.',
      options: {},
      maxArguments: 0,
      load: () => import('./doctor.ts'),
    },
  }),
);
