import { chmod, lchown, mkdir, open, rename, rm, symlink } from 'node:fs/promises';
import { type Author, quote, type RecordOf, ToolError } from '@scratchwork/contracts';
import { syncPath } from '@scratchwork/service-kit';
import { type Directory, errorCode } from '../files/directory.ts';
import { explain, type Owner } from '../files/local.ts';

type FileRecord = RecordOf<'notebooks'>;
type Entry = Extract<FileRecord, { type: 'folder' | 'link' | 'file' }>;
type Records = AsyncIterator<FileRecord, undefined>;

/** A fixed temporary name, so that the next attempt clears what a killed one left. */
const TEMPORARY = '.00000000-0000-0000-0000-000000000000.tmp';
const USUAL_FOLDER_MODE = 0o755;

async function writeFile(
  parent: Directory,
  name: Buffer,
  { mode, modifiedAt }: Extract<Entry, { type: 'file' }>,
  rest: Records,
): Promise<void> {
  const temporary = parent.at(TEMPORARY);
  await rm(temporary, { force: true });
  try {
    await using handle = await open(temporary, 'wx', 0o600);
    for (let { value } = await rest.next(); value?.type !== 'end'; { value } = await rest.next()) {
      if (value?.type !== 'data') throw new ToolError('VALIDATION_ERROR', 'A file is cut short.');
      await handle.writeFile(value.base64, 'base64');
    }
    await handle.chmod(mode);
    await handle.utimes(new Date(modifiedAt), new Date(modifiedAt));
    await handle.sync();
    await rename(temporary, parent.at(name));
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}

/** Goes down one name at a time, so that no link, restored or not, leads a write elsewhere. */
async function descend(root: Directory, names: Buffer[], pinned: AsyncDisposableStack): Promise<Directory> {
  let folder = root;
  for (const name of names) folder = pinned.use(await folder.enter(name));
  return folder;
}

function namesIn(path: string): Buffer[] {
  return path.split('/').map((name) => Buffer.from(name, 'latin1'));
}

async function finishFolder(root: Directory, path: string, mode: number | undefined): Promise<void> {
  await using pinned = new AsyncDisposableStack();
  const folder = await descend(root, namesIn(path), pinned);
  // An earlier attempt may have given it a mode that forbids reading, and had flushed it by then.
  await syncPath(folder.path).catch((error: unknown) => {
    if (errorCode(error) !== 'EACCES') throw error;
  });
  if (mode !== undefined) await chmod(folder.path, mode);
}

/** Tells whether it was added. What exists already is left as it is. */
async function importEntry(
  root: Directory,
  entry: Entry,
  rest: Records,
  owner: Owner | undefined,
): Promise<boolean> {
  if (process.platform === 'win32' && /[\\:]/.test(entry.path))
    throw new ToolError('INVALID_PATH', `Windows cannot have a file called ${quote(entry.path)}.`);
  const names = namesIn(entry.path);
  const name = names.pop() as Buffer;
  await using pinned = new AsyncDisposableStack();
  const parent = await descend(root, names, pinned);
  if (await parent.stat(name)) return false;
  if (entry.type === 'folder') await mkdir(parent.at(name), (entry.mode ?? USUAL_FOLDER_MODE) | 0o700);
  else if (entry.type === 'link') await symlink(Buffer.from(entry.target, 'latin1'), parent.at(name));
  else await writeFile(parent, name, entry, rest);
  if (owner) await lchown(parent.at(name), owner.uid, owner.gid);
  return true;
}

/** `onAuthored` is told of each added file that has an author. */
export async function importFiles(
  root: Directory,
  owner: Owner | undefined,
  records: AsyncIterable<FileRecord, undefined>,
  onAuthored: (path: string, author: Author) => unknown,
): Promise<void> {
  const folders: { path: string; mode?: number }[] = [];
  const rest = records[Symbol.asyncIterator]();
  await using reading = new AsyncDisposableStack();
  reading.defer(async () => {
    await rest.return?.();
  });
  for (let { value: record } = await rest.next(); record; { value: record } = await rest.next()) {
    // Skip the content records of a file that already existed and was not imported.
    if (record.type !== 'file' && record.type !== 'folder' && record.type !== 'link') continue;
    const shown = Buffer.from(record.path, 'latin1').toString();
    const isAdded = await importEntry(root, record, rest, owner).catch((error: unknown) => {
      throw explain(error, shown);
    });
    if (isAdded && record.type === 'file' && record.author) await onAuthored(shown, record.author);
    if (record.type === 'folder') folders.push({ path: record.path, mode: record.mode });
  }
  // Last, and the deepest first, since a read-only folder takes no files. This also undoes the umask.
  for (const { path, mode } of folders.reverse()) {
    await finishFolder(root, path, mode).catch((error: unknown) => {
      throw explain(error, Buffer.from(path, 'latin1').toString());
    });
  }
  await syncPath(root.path);
}
