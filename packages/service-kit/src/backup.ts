import { once } from 'node:events';
import { PassThrough, type Readable } from 'node:stream';
import {
  type ErrorBody,
  exportStore,
  importStore,
  type OutputOf,
  parseJson,
  RECORDS,
  type RecordOf,
  type StoreName,
  surveyStore,
  ToolError,
} from '@scratchwork/contracts';
import { KeyedQueue } from './keyed-queue.ts';
import type { Logger } from './log.ts';
import { type Handler, implement } from './server.ts';
import { implementTransfer, type Transfer } from './transfer.ts';

/** Half of the longest string that V8 can hold. */
const MAX_RECORD_BYTES = 2 ** 28;
const NEWLINE = 10;

/** Resolves when the reader has room for more, and rejects if it has left. */
export type Emit<Store extends StoreName> = (record: RecordOf<Store>) => Promise<void>;

/** One store's share of backup and restore. */
export interface BackupSource<Store extends StoreName> {
  survey: () => Promise<OutputOf<ReturnType<typeof surveyStore>>>;
  export: (owner: string, emit: Emit<Store>) => Promise<void>;
  import: (owner: string, records: AsyncIterable<RecordOf<Store>>, defaultOwner?: string) => Promise<void>;
}

function parseRecord<Store extends StoreName>(store: Store, line: string): RecordOf<Store> {
  const refuse = (problem: string): never => {
    throw new ToolError('VALIDATION_ERROR', `A record of ${store} is not valid: ${problem}.`);
  };
  let written = null as { failure?: ErrorBody } | null;
  try {
    // Pads' metadata keeps its digits. The other stores hold users' JSON as text, or only compute with it.
    written = (store === 'pads' ? parseJson(line) : JSON.parse(line)) as typeof written;
  } catch {
    refuse('it is not JSON');
  }
  if (written?.failure) throw new ToolError(written.failure.code, written.failure.message, written.failure);
  const { data, error } = RECORDS[store].safeParse(written);
  const [issue] = error?.issues ?? [];
  return issue ? refuse(`at "${issue.path.join('.')}", ${issue.message}`) : (data as RecordOf<Store>);
}

/**
 * Parses JSON lines. Throws for one that is no record, for the failure with which an export broke off, and if
 * `lastLine` is given and never comes.
 */
export async function* readRecords<Store extends StoreName>(
  store: Store,
  chunks: AsyncIterable<Buffer>,
  { lastLine }: { lastLine?: string } = {},
): AsyncGenerator<RecordOf<Store>> {
  let pending: Buffer[] = [];
  let pendingBytes = 0;
  for await (let chunk of chunks) {
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
      const line = Buffer.concat([...pending, chunk.subarray(0, end)]).toString();
      [pending, pendingBytes, chunk] = [[], 0, chunk.subarray(end + 1)];
      if (line === lastLine) return;
      yield parseRecord(store, line);
    }
    pending.push(chunk);
    pendingBytes += chunk.length;
    if (pendingBytes > MAX_RECORD_BYTES)
      throw new ToolError(
        'CAPACITY_LIMIT_REACHED',
        `A record of ${store} is over ${MAX_RECORD_BYTES} bytes.`,
      );
  }
  if (lastLine)
    throw new ToolError('UNAVAILABLE', 'The transfer broke off.', { hint: 'Try again in a moment.' });
  if (pendingBytes > 0) throw new ToolError('VALIDATION_ERROR', `The last record of ${store} is cut short.`);
}

/** What `produce` emits, as JSON lines. The answer's headers have gone by then, so a failure travels as the last line. */
export function streamRecords<Record>(
  produce: (emit: (record: Record) => Promise<void>) => Promise<void>,
  log: Logger,
  operation: string,
): Readable {
  const body = new PassThrough();
  const left = new AbortController();
  body.once('close', () => left.abort());
  const emit = async (record: Record): Promise<void> => {
    left.signal.throwIfAborted();
    if (!body.write(`${JSON.stringify(record)}\n`)) await once(body, 'drain', { signal: left.signal });
  };
  const fail = (thrown: unknown): void => {
    if (left.signal.aborted) return;
    const failure = ToolError.from(thrown);
    if (failure.cause) log.error({ err: failure.cause, operation }, 'call.fault');
    body.end(`${JSON.stringify({ failure })}\n`);
  };
  produce(emit).then(() => body.end(), fail);
  return body;
}

export function backupRoutes<Store extends StoreName>(
  store: Store,
  source: BackupSource<Store>,
  log: Logger,
): { handlers: Handler[]; transfers: Transfer[] } {
  const exporting = implementTransfer(exportStore(store), async ({ owner }) => ({
    result: {},
    body: streamRecords<RecordOf<Store>>((emit) => source.export(owner, emit), log, `export_${store}`),
  }));
  // Two restores of one archive may run at once. In turn, the second finds each thing whole and leaves it.
  const imports = new KeyedQueue();
  const importing = implementTransfer(importStore(store), async ({ owner, defaultOwner }, _caller, body) => {
    await imports.run(owner, () => source.import(owner, readRecords(store, body), defaultOwner));
    return { result: {} };
  });
  return { handlers: [implement(surveyStore(store), source.survey)], transfers: [exporting, importing] };
}
