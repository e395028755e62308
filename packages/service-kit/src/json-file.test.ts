import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { loadSettings } from './settings.ts';

const folder = mkdtempSync(join(tmpdir(), 'sw-config-'));
afterAll(() => rmSync(folder, { recursive: true }));

function load(content) {
  const config_file = join(folder, 'config.json');
  writeFileSync(config_file, content);
  return loadSettings({ flags: { config_file }, env: {} }).settings;
}

test.each([
  '// small cells\n{"max_cell_bytes": 1000}',
  '{\r\n  /* small */ "max_cell_bytes": 1000, // cells\r\n}',
  Buffer.from('\uFEFF{"max_cell_bytes": 1000,}', 'utf16le'),
])('a config file with comments or a trailing comma is read (%#)', (content) => {
  expect(load(content).max_cell_bytes).toBe(1000);
});

test.each([
  ["{\n 'redis_url': 's3cret'}", /line 2, column 2: .*double quotes/],
  ['{\n\n "redis_url": s3cret}', /line 3, column 15: .*double quotes/],
  ['# small cells\n{}', /line 1, column 1: .*comments start with \/\//],
  ['{"redis_url": "s3cret"\n "http_port": 1}', /line 2, column 2: expected ","/],
  ['{"storage_dir": "C:\\s3cret"}', /line 1, column 17: a backslash/],
  ['{"storage_dir": "C:\\new"}', /storage_dir .* backslash/],
  ['{"http_port": 1,\n"http_port": 2}', /repeats a key at line 2/],
  [Buffer.from('{"storage_dir": "café"}', 'latin1'), /not UTF-8/],
  ['```json\n{}\n```', /line 1, column 1: .*code fence/],
  ['{\u00A0"http_port": 1}', /column 2: .*no-break space/],
  ['', /line 1, column 1: expected a value/],
])('a faulty one is refused with the place and the cause, and is not quoted (%#)', (content, message) => {
  expect(() => load(content)).toThrow(message);
  expect(() => load(content)).not.toThrow(/s3cret/);
});
