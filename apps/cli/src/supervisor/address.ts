import { randomBytes } from 'node:crypto';
import { lstatSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { isDiskFull, sha256, writeFileDurably } from '@scratchwork/service-kit';
import { parseObject } from '../parse-object.ts';

/** How gateways find the supervisor. It lies in the storage directory, since their TMPDIRs differ. */
export interface Address {
  /** A copy of a storage directory carries the original's address, which must not be followed. */
  storageDir: string;
  runtimeDir: string;
  secret: string;
}

const ADDRESS_FILE = '.supervisor-address';
const RUNTIME_PREFIX = 'scratchwork-';
/** On Linux this lies in memory, so it has room when the disks have none. */
const SPARE_DIR = process.platform === 'linux' ? '/dev/shm' : tmpdir();
// A socket's path may have 103 bytes on macOS. This leaves room for the folder's and the socket's names.
const MAX_TMPDIR_BYTES = 60;

export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

export function socketPath(runtimeDir: string, name: string): string {
  if (process.platform === 'win32') return `\\\\.\\pipe\\${basename(runtimeDir)}-${name}`;
  return join(runtimeDir, `${name}.sock`);
}

/** Makes a folder for sockets that only this user can enter. */
export function createRuntimeDir(): string {
  const preferred = resolve(tmpdir());
  const fits = process.platform === 'win32' || Buffer.byteLength(preferred) <= MAX_TMPDIR_BYTES;
  for (const parent of fits ? [preferred, '/tmp'] : ['/tmp']) {
    try {
      return mkdtempSync(join(parent, RUNTIME_PREFIX));
    } catch {
      // It is gone, read-only or full.
    }
  }
  return mkdtempSync(join(SPARE_DIR, RUNTIME_PREFIX));
}

/** The second place serves while the storage directory's disk is full, so that its data can still be read. */
function addressFiles(storageDir: string): [usual: string, spare: string] {
  const name = `${RUNTIME_PREFIX}${sha256(storageDir).toString('hex')}${ADDRESS_FILE}`;
  return [join(storageDir, ADDRESS_FILE), join(SPARE_DIR, name)];
}

/**
 * Whether this user owns the path. In a shared temporary folder, another user may have taken the name, for example
 * after a reboot.
 */
function isOurs(path: string): boolean {
  const stats = lstatSync(path);
  return !stats.isSymbolicLink() && stats.uid === (process.getuid?.() ?? stats.uid);
}

function readAddressFile(path: string, storageDir: string): Address | undefined {
  try {
    // The storage directory may be on a file system that keeps no owners.
    if (dirname(path) !== storageDir && !isOurs(path)) return undefined;
    const address = parseObject(readFileSync(path, 'utf8')) as Address | undefined;
    if (address?.storageDir !== storageDir) return undefined;
    const { runtimeDir } = address;
    return isOurs(runtimeDir) && basename(runtimeDir).startsWith(RUNTIME_PREFIX) ? address : undefined;
  } catch {
    return undefined;
  }
}

/** The last address published for this storage directory, if its runtime folder still stands. */
export function readAddress(storageDir: string): Address | undefined {
  const [usual, spare] = addressFiles(storageDir);
  return readAddressFile(usual, storageDir) ?? readAddressFile(spare, storageDir);
}

export async function publishAddress(address: Address): Promise<void> {
  const [usual, spare] = addressFiles(address.storageDir);
  const text = JSON.stringify(address);
  await writeFileDurably(usual, text).catch((error: unknown) => {
    if (!isDiskFull(error)) throw error;
    return writeFileDurably(spare, text);
  });
}

export function withdrawAddress({ storageDir, runtimeDir }: Address): void {
  for (const path of addressFiles(storageDir)) {
    // The storage directory may have been deleted and made anew, with a supervisor of its own.
    if (readAddressFile(path, storageDir)?.runtimeDir === runtimeDir) rmSync(path, { force: true });
  }
  rmSync(runtimeDir, { recursive: true, force: true });
}
