import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

test('a linked package still loads after a socket is removed', () => {
  const folder = mkdtempSync(join(tmpdir(), 'sw-socket-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'left.sock');
  const program = `
    import { once } from 'node:events';
    import { createServer } from 'node:net';
    import { createLogger, createServiceServer, removeSocket } from './index.ts';
    await once(createServer().listen(process.argv[1]), 'listening');
    await removeSocket(process.argv[1]);
    await createServiceServer({ secret: 's', handlers: [], log: createLogger('test') });
    await removeSocket(process.argv[1]);
    process.exit(0);`;
  const args = ['--input-type=module', '--eval', program, path];
  const { status, stderr } = spawnSync(process.execPath, args, {
    cwd: import.meta.dirname,
    encoding: 'utf8',
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(existsSync(path)).toBe(false);
});
