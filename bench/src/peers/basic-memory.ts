import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { EDITION, type Note } from '../harness/notes.ts';
import { execute, processField } from '../harness/processes.ts';
import type { Run } from '../harness/suite.ts';
import { installFromPypi } from './install.ts';
import { connectPeer, type NoteServer, type Peer } from './note-server.ts';

/** The last release in which semantic search can be switched off, and so needs no model of its own. */
export const BASIC_MEMORY_VERSION = '0.23.2';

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

/** It scans its folder in the background at start, and is not timed until that has ended. */
async function untilIdle(pid: number): Promise<void> {
  for (let before = ''; ; await sleep(10_000)) {
    const used = await processField(pid, 'time');
    if (used === before) return;
    before = used;
  }
}

/** As its users load an existing collection: Markdown files in its folder, then `reindex`. */
async function load(command: string, home: string, seeds: Note[]): Promise<void> {
  const folder = join(home, 'project', 'notes');
  await mkdir(folder, { recursive: true });
  for (const { title, text } of seeds) await writeFile(join(folder, `${title}.md`), `${text}\n`);
  await execute(command, ['reindex', '--search'], {
    cwd: home,
    env: { PATH: process.env.PATH, ...environmentIn(home) },
  });
}

async function replaceFolder(target: string, source: string): Promise<void> {
  await rm(target, { recursive: true, force: true });
  await cp(source, target, { recursive: true, preserveTimestamps: true });
}

async function install(run: Run): Promise<string> {
  return join(await installFromPypi(run, 'basic-memory', BASIC_MEMORY_VERSION, '3.12'), 'basic-memory');
}

export async function connectEmptyBasicMemory(run: Run): Promise<Peer> {
  return connectPeer(run, await install(run), ['mcp'], environmentIn(await run.folder()));
}

export async function startBasicMemory(run: Run, seeds: Note[]): Promise<NoteServer> {
  const command = await install(run);
  // Its database holds absolute paths, so every run restores the loaded state to the same place.
  const kept = await run.seeded(
    `basic-memory-${BASIC_MEMORY_VERSION}-${seeds.length}-${EDITION}`,
    async (folder) => {
      await rm(join(folder, 'home'), { recursive: true, force: true });
      await load(command, join(folder, 'home'), seeds);
      await replaceFolder(join(folder, 'loaded'), join(folder, 'home'));
    },
  );
  await replaceFolder(join(kept, 'home'), join(kept, 'loaded'));
  const { call, pid } = await connectPeer(run, command, ['mcp'], environmentIn(join(kept, 'home')));
  await untilIdle(pid);
  return {
    name: `basic-memory ${BASIC_MEMORY_VERSION} (keywords only)`,
    write: async ({ title, text }) => {
      const reply = await call('write_note', { title, content: text, directory: 'notes' });
      // It reports some refusals as ordinary text.
      if (!reply.includes('Created note')) throw new Error(`basic-memory answered: ${reply}`);
    },
    search: async (query) => (await call('search_notes', { query })).match(/^### Note /gm)?.length ?? 0,
  };
}
