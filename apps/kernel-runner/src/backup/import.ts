import { lchown, mkdir, open, rename, rm, symlink } from 'node:fs/promises';
import { quote, type RecordOf, ToolError } from '@scratchwork/contracts';
import { syncPath } from '@scratchwork/service-kit';
import { Directory } from '../files/directory.ts';
import { explain } from '../files/local.ts';
import { UNPRIVILEGED } from '../sandbox/isolation.ts';

type FileRecord = RecordOf<'notebooks'>;
type Entry = Extract<FileRecord, { type: 'folder' | 'link' | 'file' }>;
type Records = AsyncIterator<FileRecord, undefined>;

/** Always the same, so that the next attempt clears what a killed one left. */
const TEMPORARY = '.00000000-0000-0000-0000-000000000000.tmp';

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
async function importEntry(root: Directory, entry: Entry, rest: Records): Promise<void> {
  if (process.platform === 'win32' && /[\\:]/.test(entry.path))
    throw new ToolError('INVALID_PATH', `Windows cannot have a file called ${quote(entry.path)}.`);
  const names = entry.path.split('/').map((name) => Buffer.from(name, 'latin1'));
  const name = names.pop() as Buffer;
  await using pinned = new AsyncDisposableStack();
  let parent = root;
  for (const folder of names) parent = pinned.use(await parent.enter(folder));
  if (await parent.stat(name)) return;
  if (entry.type === 'folder') await mkdir(parent.at(name), 0o755);
  else if (entry.type === 'link') await symlink(Buffer.from(entry.target, 'latin1'), parent.at(name));
  else await writeFile(parent, name, entry, rest);
  if (UNPRIVILEGED) await lchown(parent.at(name), UNPRIVILEGED.uid, UNPRIVILEGED.gid);
  await syncPath(parent.path);
}

export async function importFiles(
  folder: string,
  records: AsyncIterable<FileRecord, undefined>,
): Promise<void> {
  await using root = await Directory.open(folder);
  const rest = records[Symbol.asyncIterator]();
  for (let { value: record } = await rest.next(); record; { value: record } = await rest.next()) {
    // What is passed over here is the content of a file that exists.
    if (record.type === 'data' || record.type === 'end' || record.type === 'skipped') continue;
    const shown = Buffer.from(record.path, 'latin1').toString();
    await importEntry(root, record, rest).catch((error: unknown) => {
      throw explain(error, shown);
    });
  }
}
