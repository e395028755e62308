import { randomUUID } from 'node:crypto';
import { ToolError } from '@scratchwork/contracts';
import type { Logger } from '@scratchwork/service-kit';
import type { Bucket } from '../s3/bucket.ts';
import { StorageFailure } from '../s3/request.ts';

const FORMAT = 'FORMAT';
const HEIR = 'HEIR';

const encode = (value: object): Buffer => Buffer.from(JSON.stringify(value));

/** Writers race for one name, and another comes late. Exactly one must get it. */
async function expectConditionalWrites(root: Bucket, racers: number): Promise<void> {
  const name = `probe-${randomUUID()}`;
  const create = (writer: number): Promise<boolean> =>
    root.create(name, encode({ writer })).catch((error: unknown) => {
      if (error instanceof StorageFailure && error.status === 501) return true;
      throw error;
    });
  const race = Array.from({ length: racers }, (_, writer) => create(writer));
  const outcomes = [...(await Promise.all(race)), await create(racers)];
  await root.delete([name]);
  if (outcomes.filter(Boolean).length === 1) return;
  throw new ToolError(
    'CONFIG_ERROR',
    'The server of --storage-uri does not honour If-None-Match on writes.',
    {
      hint: "Without it two shards could overwrite each other's commits. Upgrade the server, or use another.",
    },
  );
}

/** Refuses a server that cannot fence, and data in a newer format. Marks a new or older prefix with `format`. */
async function checkRoot(root: Bucket, format: number, racers: number): Promise<void> {
  const stored = await root.get(FORMAT);
  const found = stored ? (JSON.parse(stored.toString()) as { format: number }).format : format;
  if (!(found <= format)) {
    const message = `The data at --storage-uri has format ${found}; this version reads up to ${format}.`;
    throw new ToolError('CONFIG_ERROR', message, { hint: 'Upgrade Scratchwork.' });
  }
  await expectConditionalWrites(root, racers);
  if (found < format) await root.put(FORMAT, encode({ format }));
  if (!stored && !(await root.create(FORMAT, encode({ format })))) await checkRoot(root, format, 1);
}

/**
 * Checks the root at the start, and gives what must be awaited before each use of it. An outage does not stop
 * the start: each use then tries again, and fails as `UNAVAILABLE`, until the server's answers settle it for good.
 */
export async function guardRoot(
  root: Bucket,
  format: number,
  racers: number,
  log: Logger,
): Promise<() => Promise<void>> {
  let verdict: Promise<void> | undefined;
  const checked = (): Promise<void> => {
    verdict ??= checkRoot(root, format, racers).catch((error: unknown) => {
      if (error instanceof StorageFailure) verdict = undefined;
      throw error;
    });
    return verdict;
  };
  await checked().catch((error: unknown) => {
    if (!(error instanceof StorageFailure)) throw error;
    if (error.isOutage) return log.warn({ reason: error.reason }, 'storage.unavailable_at_start');
    throw new ToolError('CONFIG_ERROR', `The server of --storage-uri refused a request (${error.reason}).`, {
      hint: 'Check the endpoint and its certificate, that the bucket exists in that region, and that the key may list, read, write and delete in it.',
    });
  });
  return checked;
}

export async function readHeir(root: Bucket): Promise<string | undefined> {
  const stored = await root.get(HEIR);
  return stored && (JSON.parse(stored.toString()) as { heir: string }).heir;
}

/** Resolves to whether this call is the one that named an heir. The record never changes afterwards. */
export function nameHeir(root: Bucket, heir: string): Promise<boolean> {
  return root.create(HEIR, encode({ heir, writer: randomUUID() }));
}
