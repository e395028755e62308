import { existsSync } from 'node:fs';
import { appendFile, mkdir, mkdtempDisposable, readdir, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ToolError } from '@scratchwork/contracts';
import {
  createLogger,
  DiskReserve,
  exchangedKey,
  isDiskFull,
  isWithin,
  SPACE_KEY,
} from '@scratchwork/service-kit';
import { checkedContent } from '../lance/checksum.ts';
import { journalLine } from '../lance/journal.ts';
import type { Row } from '../lance/row.ts';
import { LanceSpace } from '../lance/space.ts';
import { History } from '../store/history.ts';
import { Texts } from '../store/texts.ts';
import { DEFAULT_TUNING } from '../tuning.ts';
import { exportSpace, type PadRecord } from './export.ts';

// Reads a copy of what version 0.2.0 kept on S3. docs/internals/storage.md describes the layout.

const NEWEST_FORMAT = 3;
const FOLDERS = { base: 'base.lance', search: 'search' };

interface Entry {
  rows?: Row[];
  /** For each file of these folders, the objects that hold its bytes, in order. */
  folders?: Partial<Record<keyof typeof FOLDERS, Record<string, string[]>>>;
  /** True if this entry is a full snapshot, so that no earlier entry is needed. */
  isWhole?: true;
}

export interface BucketCopy {
  defaultOwner?: string;
  owners: { owner: string; records: () => AsyncIterable<PadRecord> }[];
}

function refusal(problem: string): ToolError {
  return new ToolError('VALIDATION_ERROR', `The folder is not a whole copy of a bucket's pads: ${problem}`, {
    hint: 'Stop the old server, and copy every object under the prefix of its --storage-uri, the empty ones too.',
  });
}

async function object(folder: string, name: string): Promise<Buffer> {
  const path = join(folder, name);
  if (!isWithin(path, folder) || !existsSync(path)) throw new Error(`${path} is missing.`);
  return checkedContent(await readFile(path), path);
}

async function json<Value>(folder: string, name: string): Promise<Value> {
  return JSON.parse((await object(folder, name)).toString()) as Value;
}

/** Reads the journal from its latest full snapshot on. Empty objects only mark a change of writer, and are skipped. */
async function readJournal(folder: string): Promise<Entry[]> {
  const entries: Entry[] = [];
  const last = (await readdir(folder)).reduce((highest, name) => Math.max(highest, Number(name) || 0), 0);
  for (let number = last; number > 0 && !entries[0]?.isWhole; number--) {
    const name = String(number).padStart(16, '0');
    if ((await readFile(join(folder, name))).length > 0) entries.unshift(await json<Entry>(folder, name));
  }
  return entries;
}

/**
 * Builds a space's folder in `target` from the bucket's objects. Bodies are left out, and read from `objects` later.
 */
async function assemble(objects: string, target: string): Promise<void> {
  const entries = await readJournal(join(objects, 'journal'));
  await writeFile(join(target, 'journal'), journalLine(entries.flatMap(({ rows = [] }) => rows)));
  for (const name of ['base', 'search'] as const) {
    const folder = join(target, FOLDERS[name]);
    const files = entries.findLast(({ folders }) => folders?.[name])?.folders?.[name] ?? {};
    for (const [file, parts] of Object.entries(files)) {
      const path = join(folder, file);
      if (!isWithin(path, folder)) throw new Error('A journal names a file outside its folder.');
      await mkdir(dirname(path), { recursive: true });
      for (const part of parts) await appendFile(path, await object(join(objects, name), part));
    }
  }
}

async function* recordsIn(objects: string): AsyncGenerator<PadRecord> {
  await using resources = new AsyncDisposableStack();
  const { path } = resources.use(await mkdtempDisposable(join(tmpdir(), 'scratchwork-bucket-')));
  try {
    await assemble(objects, path);
    // Put off background upkeep indefinitely: its rules for freeing history and bodies do not apply to this temporary
    // copy.
    const tuning = { ...DEFAULT_TUNING, idleMilliseconds: 2 ** 31 - 1 };
    const options = {
      reserve: new DiskReserve(path),
      historyAge: Infinity,
      tuning,
      log: createLogger('restore', 'error'),
    };
    const store = resources.adopt(await LanceSpace.open(path, options), (opened) => opened.close());
    const index = resources.adopt(await store.openIndex(), (opened) => opened.close());
    const bodies = async (names: readonly string[]): Promise<Map<string, string>> =>
      new Map(
        await Promise.all(
          names.map(async (name) => [name, await json<string>(join(objects, 'bodies'), name)] as const),
        ),
      );
    const texts = new Texts({ bodies, putBodies: (long) => store.putBodies(long) }, Infinity);
    yield* exportSpace({ store, texts, history: new History(store, Infinity) }, index);
  } catch (error) {
    throw isDiskFull(error) ? error : refusal((error as Error).message);
  }
}

export async function readBucket(folder: string): Promise<BucketCopy> {
  if (existsSync(join(folder, 'writer.lock'))) {
    throw new ToolError('VALIDATION_ERROR', 'The folder holds pads in LanceDB, which need no restore.', {
      hint: 'With the server stopped, name it pads and put it in the storage directory.',
    });
  }
  try {
    const { format } = await json<{ format: number }>(folder, 'FORMAT');
    if (!(format <= NEWEST_FORMAT)) throw new Error(`it has the unknown format ${format}.`);
    const defaultOwner = existsSync(join(folder, 'HEIR'))
      ? (await json<{ heir: string }>(folder, 'HEIR')).heir
      : undefined;
    const keys = (await readdir(folder)).filter((name) => SPACE_KEY.test(name));
    return {
      defaultOwner,
      owners: keys.map((key) => ({
        owner: exchangedKey(key, defaultOwner),
        records: () => recordsIn(join(folder, key)),
      })),
    };
  } catch (error) {
    throw refusal((error as Error).message);
  }
}
