import { randomBytes } from 'node:crypto';
import { lstatSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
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
  try {
    if (process.platform === 'win32' || Buffer.byteLength(preferred) <= MAX_TMPDIR_BYTES) {
      return mkdtempSync(join(preferred, RUNTIME_PREFIX));
    }
  } catch {
    // TMPDIR names a folder that is gone or read-only.
  }
  return mkdtempSync(join('/tmp', RUNTIME_PREFIX));
}

/** The last address published for this storage directory, if its runtime folder still stands. */
export function readAddress(storageDir: string): Address | undefined {
  try {
    const address = parseObject(readFileSync(join(storageDir, ADDRESS_FILE), 'utf8')) as Address | undefined;
    if (address?.storageDir !== storageDir) return undefined;
    const folder = lstatSync(address.runtimeDir);
    // After a reboot the name is free for another user to take.
    const isOurs = folder.isDirectory() && folder.uid === (process.getuid?.() ?? folder.uid);
    return isOurs && basename(address.runtimeDir).startsWith(RUNTIME_PREFIX) ? address : undefined;
  } catch {
    return undefined;
  }
}

/** Not flushed to the disk: an address means nothing after a power cut. */
export function publishAddress(address: Address): void {
  const path = join(address.storageDir, ADDRESS_FILE);
  writeFileSync(`${path}.new`, JSON.stringify(address), { mode: 0o600 });
  renameSync(`${path}.new`, path);
}

export function withdrawAddress({ storageDir, runtimeDir }: Address): void {
  // The storage directory may have been deleted and made anew, with a supervisor of its own.
  if (readAddress(storageDir)?.runtimeDir === runtimeDir)
    rmSync(join(storageDir, ADDRESS_FILE), { force: true });
  rmSync(runtimeDir, { recursive: true, force: true });
}
