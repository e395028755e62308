import { join } from 'node:path';
import type { Note } from '../harness/notes.ts';
import type { Run } from '../harness/suite.ts';
import { installFromNpm } from './install.ts';
import { connectPeer, type NoteServer } from './note-server.ts';

const PACKAGE = '@modelcontextprotocol/server-memory';
const VERSION = '2026.8.31';
const NOTES_PER_CALL = 1000;

/** A note is an entity with one observation. */
export async function startServerMemory(run: Run, seeds: Note[]): Promise<NoteServer> {
  const entry = join(
    await installFromNpm(run, PACKAGE, VERSION),
    'node_modules',
    PACKAGE,
    'dist',
    'index.js',
  );
  const { call } = await connectPeer(run, process.execPath, [entry], {
    MEMORY_FILE_PATH: join(await run.folder(), 'memory.jsonl'),
  });
  const create = (batch: Note[]): Promise<string> =>
    call('create_entities', {
      entities: batch.map(({ title, text }) => ({ name: title, entityType: 'note', observations: [text] })),
    });
  for (let first = 0; first < seeds.length; first += NOTES_PER_CALL)
    await create(seeds.slice(first, first + NOTES_PER_CALL));
  return {
    name: `server-memory ${VERSION}`,
    write: (note) => create([note]),
    search: async (query) =>
      (JSON.parse(await call('search_nodes', { query })) as { entities: unknown[] }).entities.length,
  };
}
