import { mkdir, realpath } from 'node:fs/promises';
import { dirname } from 'node:path';
import { isJsonObject, type JsonObject, quote, ToolError } from '@scratchwork/contracts';
import { readJsonFile, sha256, writeFileDurably } from '@scratchwork/service-kit';

/** Both maps go by principal, in the order written. */
export interface TokenFile {
  tokens: Map<string, string>;
  tenants: Map<string, string>;
}

const HASH_PREFIX = 'sha256:';

/** The digest of a token that is written in the clear or as `sha256:<hex>`. `owner` starts the error. */
export function digestOf(written: string, owner: string): Buffer {
  if (written.startsWith(HASH_PREFIX)) {
    const hex = written.slice(HASH_PREFIX.length);
    if (/^[0-9a-f]{64}$/i.test(hex)) return Buffer.from(hex, 'hex');
    throw new ToolError('CONFIG_ERROR', `${owner} needs 64 hex digits after "${HASH_PREFIX}".`);
  }
  // Anything else would not survive the trip in an Authorization header.
  if (/^[!-~]([ -~]*[!-~])?$/.test(written)) return sha256(written);
  throw new ToolError('CONFIG_ERROR', `${owner} must be printable ASCII, with no space at either end.`);
}

export function hashedForm(digest: Buffer): string {
  return HASH_PREFIX + digest.toString('hex');
}

/** Puts "_" before every key, since objects move keys like "42" to the front and the first entry matters. */
function parseWithMarkedKeys(text: string): unknown {
  // Parsed as written first, so that a syntax error has its true position.
  JSON.parse(text);
  const mark = (literal: string, colon?: string): string => (colon ? `"_${literal.slice(1)}` : literal);
  return JSON.parse(text.replace(/"(?:[^"\\]|\\.)*"(\s*:)?/g, mark));
}

function sectionOf(file: JsonObject, name: keyof TokenFile, path: string): Map<string, string> {
  const section = file[`_${name}`] ?? {};
  const isEntry = ([key, value]: [string, unknown]): boolean =>
    key !== '_' && typeof value === 'string' && value !== '';
  if (!isJsonObject(section) || !Object.entries(section).every(isEntry)) {
    throw new ToolError(
      'CONFIG_ERROR',
      `In the token file ${path}, "${name}" must map each principal to a string that is not empty.`,
    );
  }
  return new Map(Object.entries(section).map(([key, value]) => [key.slice(1), value as string]));
}

/** Undefined if there is no such file. Throws `CONFIG_ERROR`, whose message never holds a token. */
export function readTokenFile(path: string): TokenFile | undefined {
  const file = readJsonFile(path, 'token file', parseWithMarkedKeys);
  if (!file) return undefined;
  if (Object.keys(file).some((key) => key !== '_tokens' && key !== '_tenants')) {
    throw new ToolError('CONFIG_ERROR', `The token file ${path} may hold only "tokens" and "tenants".`, {
      hint: 'Its form is {"tokens":{"<principal>":"<token>"},"tenants":{"<principal>":"<tenant>"}}.',
    });
  }
  return { tokens: sectionOf(file, 'tokens', path), tenants: sectionOf(file, 'tenants', path) };
}

/** Throws `CONFIG_ERROR` if two principals have one token, which could then name neither. */
export function digestsOf(tokens: Iterable<[string, string]>, source: string): Map<string, Buffer> {
  const digests = new Map<string, Buffer>();
  const holders = new Map<string, string>();
  for (const [principal, token] of tokens) {
    const owner = `${source}: the token of ${quote(principal)}`;
    const digest = digestOf(token, owner);
    const holder = holders.get(hashedForm(digest)) ?? principal;
    if (holder !== principal)
      throw new ToolError('CONFIG_ERROR', `${owner} is also that of ${quote(holder)}.`);
    if (digests.get(principal)?.equals(digest) === false) {
      throw new ToolError('CONFIG_ERROR', `${owner} is given twice, with different values.`);
    }
    holders.set(hashedForm(digest), principal);
    digests.set(principal, digest);
  }
  return digests;
}

function formatSection(name: keyof TokenFile, entries: Map<string, string>): string {
  const lines = [...entries].map(([key, value]) => `\n    ${JSON.stringify(key)}: ${JSON.stringify(value)}`);
  return `  "${name}": {${lines.join(',')}\n  }`;
}

/** Runs `write` once the file's folder exists, and turns a refusal by the file system into `CONFIG_ERROR`. */
export async function writingBeside<Result>(path: string, write: () => Promise<Result>): Promise<Result> {
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    return await write();
  } catch (error) {
    if (error instanceof ToolError) throw error;
    const reason = (error as NodeJS.ErrnoException).code ?? String(error);
    throw new ToolError('CONFIG_ERROR', `The token file ${path} cannot be written (${reason}).`);
  }
}

export async function writeTokenFile(path: string, { tokens, tenants }: TokenFile): Promise<void> {
  const sections = [formatSection('tokens', tokens)];
  if (tenants.size > 0) sections.push(formatSection('tenants', tenants));
  // Replacing a link would leave the file that it points to unchanged.
  const target = await realpath(path).catch(() => path);
  await writingBeside(path, () => writeFileDurably(target, `{\n${sections.join(',\n')}\n}\n`));
}
