import { readFile, writeFile } from 'node:fs/promises';
import { constants } from 'node:os';
import { getSystemErrorName } from 'node:util';
import { expect, test } from 'vitest';
import { isDiskFull } from './disk-full.ts';

test('an exhausted quota counts as a full disk, whatever this Node calls it', () => {
  const code = getSystemErrorName(-constants.errno.EDQUOT);
  const error = new Error(`${code}: ${code}, write`);
  expect(isDiskFull(error)).toBe(true);
  expect(isDiskFull(Object.assign(error, { code, syscall: 'write' }))).toBe(true);
});

test("a system error is judged by its code, and not by a file's name", async () => {
  expect(await writeFile('/dev/full', 'x').catch(isDiskFull)).toBe(true);
  expect(await readFile('no such folder/quota exceeded.tar').catch(isDiskFull)).toBe(false);
});
