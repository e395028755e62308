// The supervisor's process. The gateway that starts it holds an IPC channel open until it has attached,
// to this supervisor or to a rival that took the lock first.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { loadSettings, tryLockFile } from '@scratchwork/service-kit';
import { createRuntimeDir, newSecret, publishAddress, readAddress, withdrawAddress } from './address.ts';
import { Supervisor } from './supervisor.ts';

const LOCK_RETRY_MS = 25;

async function supervise(): Promise<void> {
  const { settings } = loadSettings({ env: process.env });
  const storageDir = settings.storage_dir;
  while (process.connected && !tryLockFile(join(storageDir, '.supervisor-lock'))) await sleep(LOCK_RETRY_MS);
  if (!process.connected) return;

  const leftBehind = readAddress(storageDir);
  if (leftBehind) withdrawAddress(leftBehind);
  const { promise: stopRequested, resolve: requestStop } = Promise.withResolvers<void>();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => requestStop());
  const address = { storageDir, runtimeDir: createRuntimeDir(), secret: newSecret() };
  try {
    const supervisor = new Supervisor(address, settings, requestStop);
    process.on('disconnect', () => supervisor.checkWanted());
    await supervisor.listen();
    await publishAddress(address);
    await stopRequested;
    await supervisor.stop();
  } finally {
    withdrawAddress(address);
  }
}

try {
  await supervise();
  process.exit(0);
} catch (error) {
  const { code = 'an unexpected error' } = error as NodeJS.ErrnoException;
  if (!process.send) throw error;
  process.send(code, () => process.exit(1));
}
