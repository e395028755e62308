import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { type Author, quote, ToolError } from '@scratchwork/contracts';
import { syncPath, writeFileDurably } from '@scratchwork/service-kit';
import { Authorship } from '../authorship/authorship.ts';
import type { RecordStore } from '../authorship/record-store.ts';
import { exportFiles } from '../backup/export.ts';
import type { ContentsApi } from '../files/contents-api.ts';
import { type AssembledEntry, assembler } from '../items/assembler.ts';
import { filesIn } from '../local-folder.ts';

// A space's files lie either in the storage directory or on the Hub. These functions keep a change of settings
// from showing a space as empty.

/** Names the Hub's user who has the space's files. */
const MARKER = 'HUB_USER';
const NAMED_PROBLEMS = 5;

export function hasStoredFiles(spaceFolder: string): boolean {
  const folder = filesIn(spaceFolder);
  return existsSync(folder) && readdirSync(folder).length > 0;
}

function shown(spaceFolder: string, name: string): string {
  return `notebooks/${basename(spaceFolder)}/${name} in the storage directory`;
}

/** Throws if the space's files are on a Hub, and not with `user`, who is undefined if no Hub is set. */
export function checkHubUser(spaceFolder: string, user: string | undefined): void {
  const marker = join(spaceFolder, MARKER);
  const recorded = existsSync(marker) ? readFileSync(marker, 'utf8').trim() : user;
  if (recorded === user) return;
  throw new ToolError(
    'CONFIG_ERROR',
    `This space's files are on JupyterHub, with the user ${recorded}, and the server's settings no longer lead there.`,
    {
      hint: `The operator must put back --jupyterhub-url and --jupyterhub-user-prefix, or else copy the files to ${shown(spaceFolder, 'files')} and delete ${MARKER} beside it.`,
    },
  );
}

export async function recordHubUser(spaceFolder: string, user: string): Promise<void> {
  if (existsSync(join(spaceFolder, MARKER))) return;
  await mkdir(spaceFolder, { recursive: true });
  await writeFileDurably(join(spaceFolder, MARKER), `${user}\n`);
}

/** A copy that was cut short is taken up again, so a file with the same bytes counts as copied. */
async function copyFile(files: ContentsApi, path: string, content: Buffer): Promise<void> {
  if (!(await files.stat(path))) {
    await files.write(path, content);
    return;
  }
  await using present = await files.open(path);
  if (!content.equals(await present.read(0, present.size)))
    throw new ToolError('CONFLICT', `The server has another ${quote(path)}.`);
}

/**
 * Copies what the space has in the storage directory to its server on the Hub, and then sets the originals aside.
 * Throws, and leaves them in place, unless everything has arrived.
 */
export async function copyStoredFiles(
  spaceFolder: string,
  files: ContentsApi,
  records: RecordStore,
): Promise<void> {
  const authorship = new Authorship(records, files);
  const authors = new Map<string, Author>();
  const problems: string[] = [];
  const assemble = assembler();
  const copy = async ({ path, content, author }: AssembledEntry): Promise<void> => {
    await (content ? copyFile(files, path, content) : files.makeFolder(path));
    if (author) authors.set(path, author);
  };
  await exportFiles(filesIn(spaceFolder), authorship, async (record) => {
    try {
      const arrived = assemble(record);
      if (arrived) await copy(arrived);
    } catch (error) {
      if (!(error instanceof ToolError) || error.code === 'UNAVAILABLE') throw error;
      problems.push(error.message);
    }
  });
  if (problems.length > 0) {
    throw new ToolError(
      'CONFIG_ERROR',
      `${problems.length} of this space's files could not be copied to JupyterHub, so it stays closed. Nothing is lost. ${problems.slice(0, NAMED_PROBLEMS).join(' ')}`,
      {
        hint: `The operator must move them out of ${shown(spaceFolder, 'files')}. The next call tries again.`,
      },
    );
  }
  // The copies have new times, by which they would pass for the work of a kernel.
  for (const [path, author] of authors) await authorship.recordWhole(path, author);
  await authorship.flush();
  await rename(filesIn(spaceFolder), join(spaceFolder, `files-copied-to-hub-${Date.now()}`));
  await syncPath(spaceFolder);
}
