import { mkdir, realpath } from 'node:fs/promises';
import { dirname } from 'node:path';
import { quote, ToolError, timeOf } from '@scratchwork/contracts';
import { readJsonSource, sha256, writeFileDurably } from '@scratchwork/service-kit';
import { findNodeAtLocation, getNodeValue, type Node } from 'jsonc-parser';
import { withMember, withoutMember } from './json-edits.ts';

/** In the file, an entry with no limits is just its token. */
export interface TokenEntry {
  token: string;
  /** An ISO time. */
  expires?: string;
  readonly?: boolean;
}

/** Both maps are keyed by principal, in the order of the file. */
export interface TokenFile {
  tokens: Map<string, TokenEntry>;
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

/** In the order written. An object would move keys like "42" to the front, and the first entry matters. */
function membersOf({ children = [] }: Node): [string, Node][] {
  return children.map(({ children: pair }) => {
    const [key, value] = pair as [Node, Node];
    return [key.value as string, value];
  });
}

function textOf({ type, value }: Node): string | undefined {
  return type === 'string' && value !== '' ? (value as string) : undefined;
}

/** A key that is misspelt is refused, since the token would otherwise lack that limit. */
function entryOf(node: Node): TokenEntry | undefined {
  const { token, expires, readonly, ...others } =
    node.type === 'object' ? getNodeValue(node) : { token: textOf(node) };
  const isTime =
    expires === undefined || (/^\d{4}-/.test(expires) && !Number.isNaN(timeOf(String(expires), 0)));
  const isSound =
    typeof token === 'string' && token !== '' && isTime && typeof (readonly ?? false) === 'boolean';
  return isSound && Object.keys(others).length === 0 ? { token, expires, readonly } : undefined;
}

function sectionOf<Value>(
  tree: Node,
  name: keyof TokenFile,
  path: string,
  read: (node: Node) => Value | undefined,
): Map<string, Value> {
  const section = findNodeAtLocation(tree, [name]);
  if (!section || section.type === 'null') return new Map();
  const entries =
    section.type === 'object'
      ? membersOf(section).map(([key, node]) => [key, read(node)] as const)
      : undefined;
  if (entries?.every(([key, value]) => key !== '' && value !== undefined))
    return new Map(entries as [string, Value][]);
  const longForm =
    name === 'tokens' ? ', or to {"token": "…", "expires": "<ISO time>", "readonly": true}' : '';
  throw new ToolError(
    'CONFIG_ERROR',
    `In the token file ${path}, "${name}" must map each principal to a string that is not empty${longForm}.`,
  );
}

/** Undefined if there is no such file. Throws `CONFIG_ERROR`, whose message never holds a token. */
export function readTokenFile(path: string): TokenFile | undefined {
  const tree = readJsonSource(path, 'token file')?.tree;
  if (!tree) return undefined;
  if (membersOf(tree).some(([key]) => key !== 'tokens' && key !== 'tenants')) {
    throw new ToolError('CONFIG_ERROR', `The token file ${path} may hold only "tokens" and "tenants".`, {
      hint: 'Its form is {"tokens":{"<principal>":"<token>"},"tenants":{"<principal>":"<tenant>"}}.',
    });
  }
  return {
    tokens: sectionOf(tree, 'tokens', path, entryOf),
    tenants: sectionOf(tree, 'tenants', path, textOf),
  };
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

function writtenForm(value: TokenEntry | string | undefined): unknown {
  return typeof value === 'object' && !value.expires && !value.readonly ? value.token : value;
}

/** Edits only the entries that differ, so that the file keeps its comments. */
function withSection(
  text: string,
  name: keyof TokenFile,
  before: TokenFile | undefined,
  after: TokenFile,
): string {
  const [old, wanted] = [before?.[name] ?? new Map<string, string>(), after[name]];
  let edited = text;
  for (const key of old.keys()) if (!wanted.has(key)) edited = withoutMember(edited, [name, key]);
  for (const [key, value] of wanted)
    if (JSON.stringify(writtenForm(old.get(key))) !== JSON.stringify(writtenForm(value)))
      edited = withMember(edited, [name, key], writtenForm(value));
  return edited;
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

export async function writeTokenFile(path: string, file: TokenFile): Promise<void> {
  const before = readTokenFile(path);
  const written = readJsonSource(path, 'token file')?.text ?? '{\n  "tokens": {\n  }\n}\n';
  const text = withSection(withSection(written, 'tokens', before, file), 'tenants', before, file);
  // Replacing a link would leave the file that it points to unchanged.
  const target = await realpath(path).catch(() => path);
  await writingBeside(path, () => writeFileDurably(target, text));
}
