import { closeSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';

/**
 * Takes an exclusive lock that the operating system drops when this process dies, however it dies.
 * Returns the function that releases it, or undefined if another holder has it.
 */
export function tryLockFile(path: string): (() => void) | undefined {
  // A native module, loaded only by the processes that lock.
  const { tryLock } = createRequire(import.meta.url)(
    'fs-native-extensions',
  ) as typeof import('fs-native-extensions');
  const descriptor = openSync(path, 'a+', 0o600);
  if (tryLock(descriptor)) return () => closeSync(descriptor);
  closeSync(descriptor);
  return undefined;
}
