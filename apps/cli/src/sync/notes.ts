import {
  type OutputOf,
  parseJson,
  SYNC,
  type SyncedPad,
  type SyncFailure,
  ToolError,
} from '@scratchwork/contracts';
import { type NotePad, type Reconciled, reconcile } from '@scratchwork/markdown/sync';
import type { FileEntry } from './folder.ts';
import { imagesIn } from './image-links.ts';
import { nameOf, namespaceOf, placeOf, sharedForm } from './places.ts';
import { type Job, trustedStamp } from './plan.ts';
import type { Run } from './run.ts';
import { batchesOf, sendWrites } from './space.ts';
import type { NoteRecord } from './state.ts';

type Read = OutputOf<typeof SYNC.readPads.operation>['results'][number];

/** A note whose file is as it should be, and whose pad may still have to follow. */
interface Pulled {
  path: string;
  pad?: SyncedPad;
  file?: FileEntry;
  outcome: Reconciled;
  update?: string;
  /** Set if the file has moved to another folder, or is new. */
  namespace?: string;
  /** What to report once the pad has followed. */
  tell: () => void;
  /** Whether the pad lacks more than the note's path. */
  isAhead: boolean;
}

const CLASHES = {
  marked: 'both sides changed the same lines. Both versions are kept, between <<<<<<< and >>>>>>>.',
  kept: 'both sides changed the same place, and what each wrote is kept.',
};

async function readPads(jobs: readonly Job[], { space }: Run): Promise<Map<Job, Read>> {
  const reads = new Map<Job, Read>();
  for (const left = jobs.filter(({ pad }) => pad); left.length > 0; ) {
    const pads = left.map(({ pad, record, hasFileChanged }) => {
      const [{ uid, version }, since] = [pad as SyncedPad, record?.version ?? 0];
      const known = record && { version: record.version, updatedAt: record.updatedAt };
      return { uid, known, since: hasFileChanged && version > Math.max(1, since) ? since : undefined };
    });
    for (const result of (await space.ask(SYNC.readPads, { pads })).results)
      reads.set(left.shift() as Job, result);
  }
  return reads;
}

function recordOf({ path, file, outcome }: Pulled, pad: SyncedPad, isAhead: boolean): NoteRecord {
  const { uid, version, updatedAt } = pad;
  const stamp = file && !isAhead ? trustedStamp(file) : undefined;
  return {
    uid,
    version,
    updatedAt,
    path,
    place: placeOf(pad, path),
    stamp,
    identity: file?.identity,
    isAhead,
    images: imagesIn(outcome.text),
  };
}

/** Brings a note's file up to date. */
async function pull(
  job: Job,
  read: Read | undefined,
  { folder, state, report, isDryRun }: Run,
): Promise<Pulled> {
  if (read && 'error' in read) throw new ToolError(read.error.code, read.error.message);
  const { path } = job;
  // What the last sync left is no base for a merge with a pad that was restored from an older backup.
  const record = read && !read.hasDiverged ? job.record : undefined;
  const text = job.file && folder.readText(job.file);
  const outcome = reconcile({
    text,
    name: nameOf(job.file?.path ?? record?.path ?? path),
    newName: nameOf(path),
    pad: read && (parseJson(read.document) as NotePad),
    base: record && state.baseOf(record),
  });
  let { file } = job;
  if (!isDryRun && file && file.path !== path) file = await folder.move(file, path);
  if (!isDryRun && outcome.text !== text) file = await folder.write(path, outcome.text, file);

  const before = job.file && (record ?? job.file).path;
  const from = before === path ? undefined : before;
  const wasMovedHere =
    from !== undefined &&
    job.file?.path === path &&
    sharedForm(path) !== (read && placeOf(read, record?.place));
  const isRevived = read !== undefined && read.state !== 'live' && record !== undefined;
  const isAhead = outcome.update !== undefined || wasMovedHere || isRevived;
  if (from !== undefined && !wasMovedHere && !isRevived) report.did('moved', path, `it was ${from}`);
  if (outcome.clash) report.did('clash', path, CLASHES[outcome.clash]);
  else if (outcome.text !== text)
    report.did(job.file ? (outcome.update ? 'merged' : 'updated') : 'fetched', path);
  const tell = (): void => {
    if (!read || isRevived) report.did('added', path, isRevived ? 'its pad was brought back' : undefined);
    else if (wasMovedHere) report.did('moved', path, `it was ${from}`);
    else if (outcome.update && outcome.text === text && !outcome.clash) report.did('sent', path);
  };
  const namespace =
    !read || (wasMovedHere && namespaceOf(path) !== namespaceOf(from)) ? namespaceOf(path) : undefined;
  const pulled = {
    path,
    pad: read,
    file,
    outcome,
    update: outcome.update && JSON.stringify(outcome.update),
    namespace,
    tell,
    isAhead,
  };
  // Until the pad has followed a move, the record keeps the old path, so that the next sync sees the move again.
  if (read) {
    const pending =
      wasMovedHere || isRevived ? { path: record?.path ?? path, isDeleted: record?.isDeleted } : {};
    state.putNote({ ...recordOf(pulled, read, isAhead), ...pending }, outcome.pulled);
  }
  return pulled;
}

function pushed(note: Pulled, result: SyncedPad | SyncFailure, run: Run): void {
  if ('error' in result) {
    // Someone who may only read cannot record where a note lies, and has lost nothing by that.
    if (note.isAhead) run.fail(note.path, result.error);
    return;
  }
  run.state.putNote(recordOf(note, result, false), note.outcome.pushed);
  note.tell();
}

async function push(notes: Pulled[], run: Run): Promise<void> {
  const writes = notes.map(({ pad, path, namespace, update }) => ({
    pad: pad && { uid: pad.uid, version: pad.version },
    path: sharedForm(path),
    namespace,
    update,
  }));
  const results = await sendWrites(writes, (some) => run.space.ask(SYNC.writePads, { writes: some }));
  await run.state.together(() => {
    for (const [index, note] of notes.entries()) pushed(note, results[index] as SyncedPad | SyncFailure, run);
  });
}

/**
 * Brings notes in step, a batch at a time. The file is written and recorded first, and the pad after it, so a sync
 * that is killed at any point finds the rest of the work again.
 */
export async function syncNotes(jobs: readonly Job[], run: Run): Promise<void> {
  let done = 0;
  for (const batch of batchesOf(jobs, ({ file }) => file?.size ?? 0)) {
    const reads = await readPads(batch, run);
    const pulled: Pulled[] = [];
    await run.state.together(async () => {
      for (const job of batch) {
        try {
          pulled.push(await pull(job, reads.get(job), run));
          if (job.record && !job.pad) run.state.forgetNote(job.record);
        } catch (error) {
          run.fail(job.path, error);
        }
      }
    });
    const behind = pulled.filter(
      ({ isAhead, pad, path }) => isAhead || (pad?.state === 'live' && pad.path !== sharedForm(path)),
    );
    // A dry run records made-up pads in its copy of the state, from which their images are then found.
    if (run.isDryRun)
      for (const [index, note] of behind.entries())
        pushed(
          note,
          note.pad ?? {
            uid: -1 - done - index,
            version: 0,
            updatedAt: 0,
            id: '',
            state: 'live',
            namespace: '',
          },
          run,
        );
    else for (const some of batchesOf(behind, ({ update = '' }) => update.length)) await push(some, run);
    done += batch.length;
    run.report.progress('notes', done, jobs.length);
  }
}
