import { readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { checkCells, type OutputOf, type ValidationResult } from '@scratchwork/contracts';
import { createLogger, sha256 } from '@scratchwork/service-kit';
import { createValidationService } from '../src/service.ts';

const USAGE = 'Usage: check:files [--count 200] LANGUAGE=FOLDER[,FOLDER...] ...';
/** Test data is often broken on purpose, templates hold placeholders, and a tsconfig is JSON with comments. */
const NOT_MEANT_TO_BE_VALID = /\/(testdata|tests?|__tests__|fixtures?|templates?)\/|tsconfig[^/]*$/;
const MAX_BYTES = 1024 * 1024;

const { values, positionals } = parseArgs({
  options: { count: { type: 'string', default: '200' } },
  allowPositionals: true,
});
if (positionals.length === 0) throw new Error(USAGE);
const count = Number(values.count);
const service = createValidationService(createLogger('validation'));

/** Does not follow links, which `recursive` would, round and round. */
function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesUnder(path) : entry.isFile() ? [path] : [];
  });
}

/** Distinct files in the order of their hashes: a sample that nobody picked, and the same on every run. */
function sample(language: string, folders: string[]): { path: string; content: string }[] {
  const files = folders
    .flatMap(filesUnder)
    .filter(
      (path) =>
        extname(path) === `.${language}` &&
        !NOT_MEANT_TO_BE_VALID.test(path) &&
        statSync(path).size <= MAX_BYTES,
    );
  const byHash = new Map(files.map((path) => [sha256(readFileSync(path, 'utf8')).toString('hex'), path]));
  return [...byHash]
    .sort(([a], [b]) => a.localeCompare(b))
    .slice(0, count)
    .map(([, path]) => ({ path, content: readFileSync(path, 'utf8') }));
}

async function check(language: string, content: string): Promise<ValidationResult | undefined> {
  const handler = service.handlers.find(({ operation }) => operation === checkCells);
  const input = {
    cells: [{ cell_id: 'file', cell_index: 0, language, content }],
    schemas: [],
    timeout_ms: 60_000,
  };
  const caller = { principal: 'check', space: '', tenant: 'check', requestId: 'check' };
  const output = await handler?.run(input, {
    ...caller,
    signal: new AbortController().signal,
    progress() {},
    holdUntilSent() {},
  });
  return (output as OutputOf<typeof checkCells>).results[0];
}

for (const argument of positionals) {
  const [language = '', folders] = argument.split(/=(.*)/);
  if (!folders) throw new Error(USAGE);
  const files = sample(language, folders.split(','));
  let [failed, doubted] = [0, 0];
  for (const { path, content } of files) {
    const result = await check(language, content);
    if (result?.warnings.some(({ code }) => code === 'POSSIBLE_SYNTAX_ERROR')) doubted++;
    if (result?.valid && result.details.reason === undefined) continue;
    failed++;
    const { message, details } = result?.errors[0] ?? result?.warnings[0] ?? {};
    const line = content.split('\n')[(details?.line ?? 0) - 1]?.trim().slice(0, 120);
    console.log(`  ${path}:${details?.line}:${details?.column}: ${message}\n    ${line}`);
  }
  console.log(`${language}: ${files.length} files, ${failed} with errors, ${doubted} with a possible error`);
  if (failed > 0 || files.length < count) process.exitCode = 1;
}
await service.close();
