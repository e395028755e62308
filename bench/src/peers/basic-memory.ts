import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Call } from '../harness/clients.ts';
import type { Note } from '../harness/notes.ts';
import type { Run } from '../harness/suite.ts';
import { execute, installFromPypi } from './install.ts';
import { connectPeer, type NoteServer } from './note-server.ts';

/** The last release in which semantic search can be switched off, and so needs no model of its own. */
const VERSION = '0.23.2';

function environmentIn(home: string): Record<string, string> {
  return {
    HOME: home,
    BASIC_MEMORY_HOME: join(home, 'project'),
    BASIC_MEMORY_CONFIG_DIR: join(home, 'config'),
    // Its quickest setting: writes embed nothing, and searches only use its full-text index.
    BASIC_MEMORY_SEMANTIC_SEARCH_ENABLED: 'false',
    BASIC_MEMORY_NO_PROMOS: '1',
    BASIC_MEMORY_AUTO_UPDATE: 'false',
    BASIC_MEMORY_LOGFIRE_ENABLED: 'false',
    FASTMCP_CHECK_FOR_UPDATES: 'off',
  };
}

/** It scans its folder in the background at start, and is not timed until its answers have stopped speeding up. */
async function untilSettled(call: Call): Promise<void> {
  for (let previous = Number.POSITIVE_INFINITY; ; await sleep(5000)) {
    const startedAt = performance.now();
    for (let count = 0; count < 10; count++) await call('search_notes', { query: 'amber cache' });
    const elapsed = performance.now() - startedAt;
    if (elapsed > 0.9 * previous) return;
    previous = elapsed;
  }
}

/** Loaded as its users load an existing collection: Markdown files in its folder, then `reindex`. */
export async function startBasicMemory(run: Run, seeds: Note[]): Promise<NoteServer> {
  const command = join(await installFromPypi(run, 'basic-memory', VERSION, '3.12'), 'basic-memory');
  const home = await run.folder();
  const env = environmentIn(home);
  const folder = join(home, 'project', 'notes');
  await mkdir(folder, { recursive: true });
  for (const { title, text } of seeds) await writeFile(join(folder, `${title}.md`), `${text}\n`);
  run.say('basic-memory is indexing its notes');
  await execute(command, ['reindex', '--search'], { cwd: home, env: { PATH: process.env.PATH, ...env } });
  const call = await connectPeer(run, command, ['mcp'], env);
  await untilSettled(call);
  return {
    name: `basic-memory ${VERSION} (keywords only)`,
    write: async ({ title, text }) => {
      const reply = await call('write_note', { title, content: text, directory: 'notes' });
      // It reports some refusals as ordinary text.
      if (!reply.includes('Created note')) throw new Error(`basic-memory answered: ${reply}`);
    },
    search: (query) => call('search_notes', { query }),
  };
}
