import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { tenantDigest } from '@scratchwork/service-kit';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { refusal, run, succeed } from './command.ts';

// tmpfs keeps a time that no date can hold, as btrfs and ZFS do; ext4 would bring it into range.
const folder = fs.mkdtempSync('/dev/shm/sw-archive-');
const here = (...names) => join(folder, ...names);
const filesOf = (install) => here(install, 'notebooks', tenantDigest('default'), 'files');
const PART = `notebooks/${tenantDigest('default')}.jsonl.gz`;
const NOT_UTF8 = Buffer.from([0x2f, 0xff, 0x0a, 0xe9]);
const oddFileOf = (install) => Buffer.concat([Buffer.from(filesOf(install)), NOT_UTF8]);
let archive;

/** An archive made as the docs describe it, by the system's tar. */
function handMade(records, { manifest = { format: 1 }, extra = [] } = {}) {
  const parts = fs.mkdtempSync(here('parts-'));
  const first = JSON.stringify(manifest);
  const part = gzipSync(records.map((record) => `${JSON.stringify(record)}\n`).join(''));
  const last = JSON.stringify({ 'manifest.json': hash('sha256', first), [PART]: hash('sha256', part) });
  const entries = { 'manifest.json': first, [`${PART}.000000`]: part, 'checksums.json': last };
  fs.mkdirSync(join(parts, 'notebooks'));
  for (const [name, content] of Object.entries(entries)) fs.writeFileSync(join(parts, name), content);
  return execFileSync('tar', ['-cP', '-C', parts, ...Object.keys(entries).toSpliced(1, 0, ...extra)]);
}

const file = (path) => [{ type: 'file', path, mode: 0o644, modifiedAt: 0 }, { type: 'end' }];
const flipped = (at) => archive.map((byte, place) => (place === at ? byte ^ 1 : byte));

beforeAll(async () => {
  // What a kernel can leave in its folder.
  const files = filesOf('source');
  fs.mkdirSync(join(files, 'empty'), { recursive: true });
  fs.mkdirSync(here('outside'));
  fs.writeFileSync(here('outside', 'private.txt'), 'not for the archive');
  fs.symlinkSync(here('outside'), join(files, 'to-folder'));
  fs.symlinkSync(here('outside', 'private.txt'), join(files, 'to-file'));
  fs.writeFileSync(join(files, 'run.sh'), 'echo', { mode: 0o750 });
  fs.chmodSync(join(files, 'empty'), 0o700);
  fs.mkdirSync(join(files, 'fixed/open'), { recursive: true });
  fs.chmodSync(join(files, 'fixed/open'), 0o777);
  fs.chmodSync(join(files, 'fixed'), 0o550);
  fs.writeFileSync(oddFileOf('source'), 'odd');
  fs.writeFileSync(join(files, 'far'), 'kept');
  fs.utimesSync(join(files, 'far'), 0, 1e14);
  execFileSync('mkfifo', [join(files, 'pipe')]);
  archive = (await succeed(['backup', '-', '--storage-dir', here('source')])).stdout;
  await succeed(['restore', '-', '--storage-dir', here('copy')], { input: archive });
});
afterAll(() => {
  execFileSync('chmod', ['-R', 'u+w', folder]);
  fs.rmSync(folder, { recursive: true, force: true });
});

test('with nothing running, files keep their names and modes, and links are kept but never followed', () => {
  const lines = gunzipSync(execFileSync('tar', ['-xO', `${PART}.000000`], { input: archive })).toString();
  const contents = lines
    .trim()
    .split('\n')
    .flatMap((line) => JSON.parse(line).base64 ?? []);
  expect(contents.map(atob).sort()).toEqual(['echo', 'kept', 'odd']);

  const files = filesOf('copy');
  expect(fs.readdirSync(files, 'latin1').sort()).toEqual([
    'empty',
    'far',
    'fixed',
    'run.sh',
    'to-file',
    'to-folder',
    '\xff\n\xe9',
  ]);
  expect(fs.readlinkSync(join(files, 'to-folder'))).toBe(here('outside'));
  const modeOf = (path) => fs.statSync(join(files, path)).mode & 0o777;
  expect(['run.sh', 'empty', 'fixed', 'fixed/open'].map(modeOf)).toEqual([0o750, 0o700, 0o550, 0o777]);
  expect(fs.readFileSync(oddFileOf('copy'), 'utf8')).toBe('odd');
});

test("a file's time that no date can hold does not stop the backup", () => {
  expect(fs.readFileSync(join(filesOf('copy'), 'far'), 'utf8')).toBe('kept');
});

test.each([
  ['nothing', () => '', 'not a Scratchwork backup'],
  ['text', () => 'text\n'.repeat(1000), 'not a Scratchwork backup'],
  ['another tar', () => execFileSync('tar', ['-c', '-C', folder, 'outside']), 'not a Scratchwork backup'],
  ['a newer format', () => handMade([], { manifest: { format: 3 } }), 'format 3; this version reads up to 2'],
  ['an archive cut within an entry', () => archive.subarray(0, archive.indexOf(PART) + 520), 'cut short'],
  [
    'an archive cut between entries',
    () => archive.subarray(0, archive.indexOf('checksums.json')),
    'cut short',
  ],
  ['a changed part', () => flipped(archive.indexOf(PART) + 530), 'does not match its checksum'],
  ['a changed manifest', () => flipped(archive.indexOf('createdAt')), 'does not match its checksum'],
  ['a changed header', () => flipped(archive.indexOf(PART)), 'damaged'],
  ['an entry outside', () => handMade([], { extra: ['../outside/private.txt'] }), 'no part of a backup'],
  ['a path that climbs', () => handMade(file('a/../../b')), "leads out of its tenant's folder"],
  ['an absolute path', () => handMade(file(here('outside', 'b'))), "leads out of its tenant's folder"],
  ['a slash in a wider character', () => handMade(file('..\u012fb')), 'cannot be restored'],
])('restore refuses %s before it touches the storage', async (_name, make, words) => {
  const message = await refusal(['restore', '-', '--storage-dir', here('untouched')], { input: make() });
  expect(message).toMatch(/^VALIDATION_ERROR: /);
  expect(message).toContain(words);
  expect(fs.existsSync(here('untouched'))).toBe(false);
});

test('restore writes nothing through a link', async () => {
  const input = handMade([{ type: 'link', path: 'door', target: here('outside') }, ...file('door/new.txt')]);
  expect(await refusal(['restore', '-', '--storage-dir', here('linked')], { input })).toContain(
    'INVALID_PATH',
  );
  expect(fs.readdirSync(here('outside'))).toEqual(['private.txt']);
});

test('of two archives that are restored at once, one is restored whole and the other is refused', async () => {
  const names = [
    ['a1', 'a2'],
    ['b1', 'b2'],
  ];
  const results = await Promise.all(
    names.map((own) =>
      run(['restore', '-', '--storage-dir', here('raced')], { input: handMade(own.flatMap(file)) }),
    ),
  );
  const winner = results.findIndex(({ code }) => code === 0);
  expect(fs.readdirSync(filesOf('raced')).sort()).toEqual(names[winner]);
  expect(results[1 - winner]).toMatchObject({ code: 1, stderr: expect.stringMatching(/^CONFLICT: /) });
});

test.each([
  [['backup'], 'Expected backup FILE'],
  [['restore'], 'Expected restore FILE'],
  [['backup', folder], 'is not a file'],
  [['restore', folder], 'VALIDATION_ERROR: '],
  [['restore', '/dev/null'], 'is not a file'],
  [['backup', here('missing', 'backup.tar')], 'NOT_FOUND: Could not write'],
  [['restore', here('missing.tar')], 'NOT_FOUND: Could not read'],
  [['backup', here('empty.tar')], 'nothing to back up'],
])('mistake %# is named', async (words, expected) => {
  expect(await refusal([...words, '--storage-dir', here('empty')])).toContain(expected);
  expect(fs.readdirSync(folder).filter((name) => name.includes('.tar'))).toEqual([]);
});
