import { setTimeout as sleep } from 'node:timers/promises';
import {
  foldedName,
  type JsonObject,
  type OutputOf,
  PERSONAL,
  quote,
  type RequestOf,
  SYNC_BATCH,
  type SyncRoute,
  ToolError,
} from '@scratchwork/contracts';
import { createLogger, loadSettings } from '@scratchwork/service-kit';
import type { CommandLine } from '../command-line.ts';
import { type Remote, remoteOf } from '../remote-options.ts';
import { lastingStorageDir } from '../storage.ts';

/** A batch may be some megabytes, on a slow line. */
const PATIENCE_MS = 600_000;
const BATCH_BYTES = 4 * 1024 ** 2;

/** The space that a folder is synced with, on this machine or on a server. */
export interface Space extends AsyncDisposable {
  /** For messages. */
  name: string;
  isWorkspace: boolean;
  /** These two are for a space on this machine. */
  storageDir?: string;
  createIfMissing?: () => Promise<void>;
  ask<R extends SyncRoute>(route: R, input: RequestOf<R['operation']>): Promise<OutputOf<R['operation']>>;
}

type Answer = (route: SyncRoute, input: JsonObject) => Promise<unknown>;

function spaceOf(
  named: string | undefined,
  where: string,
  answer: Answer,
  close: () => Promise<void>,
): Space {
  const workspace = named === undefined || foldedName(named) === PERSONAL ? undefined : named;
  return {
    name: `${workspace === undefined ? 'the personal space' : `the workspace ${quote(workspace)}`} ${where}`,
    isWorkspace: workspace !== undefined,
    ask: (route, input) => answer(route, { ...(input as JsonObject), workspace }) as never,
    [Symbol.asyncDispose]: close,
  };
}

async function remoteSpace(remote: Remote): Promise<Space> {
  const { request } = await import('../remote-rest.ts');
  const answer: Answer = (route, input) =>
    request(remote, route, input, PATIENCE_MS).catch(async (error: unknown) => {
      const { code, details } = ToolError.from(error);
      if (code !== 'RATE_LIMITED') throw error;
      await sleep(1000 * (Number(details?.retry_after) || 1));
      return answer(route, input);
    });
  const { searchParams, origin } = remote.url;
  const named = searchParams.get('workspace') ?? searchParams.get('default_workspace') ?? undefined;
  return spaceOf(named, `at ${origin}`, answer, async () => {});
}

async function localSpace({ flags }: CommandLine): Promise<Space> {
  const loaded = loadSettings({ flags, env: process.env });
  const settings = { ...loaded.settings, storage_dir: lastingStorageDir(loaded.settings, flags) };
  const log = createLogger('gateway', 'error');
  const { openServices } = await import('../open-services.ts');
  const services = openServices({ ...loaded, settings, log, relay: () => {} });
  const { openLocalSync } = await import('@scratchwork/gateway/sync');
  const gateway = await openLocalSync({ settings, locate: services.locate, log });
  const close = (): Promise<void> => {
    gateway[Symbol.dispose]();
    return services.close();
  };
  const named = settings.workspace ?? settings.default_workspace;
  const space = spaceOf(
    named,
    `in ${settings.storage_dir}`,
    (route, input) => gateway.answer(route, input),
    close,
  );
  const createIfMissing = named && space.isWorkspace ? () => gateway.ensureWorkspace(named) : undefined;
  return { ...space, storageDir: settings.storage_dir, createIfMissing };
}

export function openSpace(line: CommandLine): Promise<Space> {
  const remote = remoteOf(line);
  return remote ? remoteSpace(remote) : localSpace(line);
}

/** Divides items into batches that a request can carry. An item larger than a batch travels alone. */
export function* batchesOf<Item>(
  items: Iterable<Item>,
  bytesOf: (item: Item) => number = () => 0,
): Generator<Item[]> {
  let batch: Item[] = [];
  let bytes = 0;
  for (const item of items) {
    if (batch.length === SYNC_BATCH || (batch.length > 0 && bytes + bytesOf(item) > BATCH_BYTES)) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(item);
    bytes += bytesOf(item);
  }
  if (batch.length > 0) yield batch;
}

/**
 * Sends a batch of writes, and gives each its result. A request that is too large for the server is halved. Someone
 * who may only read still gets the space's changes, so a refusal is the result of each write and stops nothing.
 */
export async function sendWrites<Write, Result>(
  writes: Write[],
  send: (writes: Write[]) => Promise<{ results: Result[] }>,
): Promise<(Result | { error: ToolError })[]> {
  if (writes.length === 0) return [];
  try {
    return (await send(writes)).results;
  } catch (thrown) {
    const error = ToolError.from(thrown);
    const isTooLarge = error.code === 'CAPACITY_LIMIT_REACHED';
    if (!isTooLarge && !isRefusal(error)) throw error;
    if (!isTooLarge || writes.length === 1) return writes.map(() => ({ error }));
    const half = writes.length >> 1;
    return [
      ...(await sendWrites(writes.slice(0, half), send)),
      ...(await sendWrites(writes.slice(half), send)),
    ];
  }
}

export function isRefusal({ code }: Pick<ToolError, 'code'>): boolean {
  return code === 'FORBIDDEN' || code === 'CONFIG_ERROR';
}
