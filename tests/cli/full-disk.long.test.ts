import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { commandEnvironment } from '@scratchwork/testing';
import { expect, test } from 'vitest';
import { NO_SEARCH, REPOSITORY, temporaryFolder } from './helpers.ts';

// A real file system, mounted in a namespace of its own so that no privilege is needed. It also holds the log.
const SCRIPT = `
mount -t tmpfs -o size=4m none "$DISK" || exit
echo "$CREATE" | "$@" 2>/dev/null
cat /dev/zero >"$DISK/ballast" 2>/dev/null
echo "$READ" | "$@" 2>"$DISK/log"
echo "$CREATE_ANOTHER" | "$@" 2>"$DISK/log"`;

const request = (name: string, args: object) =>
  JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: args } });

test.runIf(process.platform === 'linux')('the server starts on a full disk, and reads its pads', async () => {
  const disk = temporaryFolder();
  const cells = [{ language: 'txt', content: 'still here' }];
  const env = commandEnvironment({
    DISK: disk,
    CREATE: request('scratch_create', { scratch_id: 'pad', cells }),
    READ: request('scratch_read', { scratch_id: 'pad' }),
    CREATE_ANOTHER: request('scratch_create', { cells: [{ language: 'txt', content: 'x'.repeat(10_000) }] }),
  });
  const flags = ['--stdio', '--storage-dir', disk, '--shutdown-timeout', '100', ...NO_SEARCH];
  const command = [process.execPath, join(REPOSITORY, 'apps/cli/src/main.ts'), ...flags];
  const args = ['--map-root-user', '--mount', 'sh', '-c', SCRIPT, 'sh', ...command];
  const { stdout } = await promisify(execFile)('unshare', args, { env });

  const replies = stdout.trim().split('\n');
  expect(replies.map((line) => JSON.parse(JSON.parse(line).result.content[0].text))).toMatchObject([
    { ok: true },
    { scratchpad: { cells } },
    { error: { code: 'CAPACITY_LIMIT_REACHED' } },
  ]);
});
