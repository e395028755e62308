import { randomUUID } from 'node:crypto';
import { createReadStream, rmSync } from 'node:fs';
import { type FileHandle, open, rename, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { Writable } from 'node:stream';
import { quote, ToolError } from '@scratchwork/contracts';
import { isDiskFull, syncPath } from '@scratchwork/service-kit';
import { usageError } from '../command-line.ts';

const STANDARD_STREAM = '-';

/** Runs file work, and turns a system error into a readable one. */
async function onFile<Result>(action: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    if (isDiskFull(error)) throw new ToolError('CAPACITY_LIMIT_REACHED', `There is no room to ${action}.`);
    throw new ToolError(code === 'ENOENT' ? 'NOT_FOUND' : 'INVALID_PATH', `Could not ${action} (${code}).`);
  }
}

/** Opens a new file that is gone when the command ends, even by a signal. */
function openTemporary(path: string): Promise<FileHandle> {
  process.once('exit', () => rmSync(path, { force: true }));
  return open(path, 'wx+', 0o600);
}

/** The file appears, or replaces an earlier one, only once `write` has ended the stream and resolved. */
export function writeOutput(path: string, write: (output: Writable) => Promise<void>): Promise<void> {
  if (path === STANDARD_STREAM) {
    if (process.stdout.isTTY)
      throw usageError('An archive cannot go to a terminal.', 'Redirect it to a file.');
    return onFile('write to stdout', () => write(process.stdout));
  }
  return onFile(`write ${quote(path)}`, async () => {
    if ((await stat(path).catch(() => undefined))?.isFile() === false)
      throw new ToolError('INVALID_PATH', `${quote(path)} is not a file.`, {
        hint: 'Name one, or - for stdout.',
      });
    const temporary = join(dirname(path), `.${basename(path)}.${randomUUID()}.tmp`);
    await write((await openTemporary(temporary)).createWriteStream({ flush: true }));
    await rename(temporary, path);
    await syncPath(dirname(path));
  });
}

export async function isFolder(path: string): Promise<boolean> {
  return path !== STANDARD_STREAM && (await onFile(`read ${quote(path)}`, () => stat(path))).isDirectory();
}

/** An archive is read twice, so one that comes through a pipe is first copied to a temporary file. */
export async function openInput(path: string): Promise<FileHandle> {
  if (path !== STANDARD_STREAM) {
    const stats = await onFile(`read ${quote(path)}`, () => stat(path));
    if (stats.isFile()) return onFile(`read ${quote(path)}`, () => open(path));
    if (!stats.isFIFO()) throw new ToolError('INVALID_PATH', `${quote(path)} is not a file.`);
  } else if (process.stdin.isTTY) {
    throw usageError('An archive cannot come from a terminal.', 'Redirect it from a file.');
  }
  return onFile(`copy the archive to ${quote(tmpdir())}, which TMPDIR can change`, async () => {
    const temporary = join(tmpdir(), `scratchwork-restore-${randomUUID()}`);
    const copy = await openTemporary(temporary);
    await rm(temporary);
    await writeFile(copy, path === STANDARD_STREAM ? process.stdin : createReadStream(path));
    return copy;
  });
}
