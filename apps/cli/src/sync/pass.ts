import { SYNC, ToolError } from '@scratchwork/contracts';
import { type FileEntry, type Folder, OWN_FOLDER } from './folder.ts';
import { syncImages } from './images.ts';
import { syncNotes } from './notes.ts';
import { pairUp } from './pairs.ts';
import { assertRoom, assertSameSides, type Plan, planFor } from './plan.ts';
import type { Report } from './report.ts';
import type { Run } from './run.ts';
import { batchesOf, type Space, sendWrites } from './space.ts';
import { type NoteRecord, State } from './state.ts';

const MOST_PASSES = 3;
/** An editor may empty a file before it writes it, so a watch leaves a file alone for this long. */
const SETTLING_MS = 300;

interface Options {
  isDryRun?: boolean;
  isWatching?: boolean;
  /** The same watch has synced the folder before. */
  isRepeat?: boolean;
}

async function deleteNotes({ padsToTrash, filesToTrash, revised, forgotten }: Plan, run: Run): Promise<void> {
  const { folder, space, state, report, isDryRun } = run;
  for (const batch of batchesOf(padsToTrash)) {
    const send = async (some: typeof batch): Promise<{ results: { error?: ToolError }[] }> => {
      const pads = some.map(({ pad: { uid, version } }) => ({ uid, version }));
      const trashed = isDryRun
        ? pads.map(({ uid }) => uid)
        : (await space.ask(SYNC.trashPads, { pads })).trashed;
      const changed = new ToolError('CONFLICT', 'Its pad changed during the sync.');
      return { results: pads.map(({ uid }) => (trashed.includes(uid) ? {} : { error: changed })) };
    };
    const results = await sendWrites(batch, send);
    await state.together(() => {
      for (const [index, { record }] of batch.entries()) {
        const error = results[index]?.error;
        if (error) run.fail(record.path, error);
        else {
          state.putNote({ ...record, isDeleted: true });
          report.did('trashed', record.path, "its pad is in the space's trash");
        }
      }
    });
  }
  await state.together(async () => {
    for (const record of revised) state.putNote(record);
    for (const record of forgotten) state.forgetNote(record);
    for (const { file, record } of filesToTrash) {
      try {
        if (!isDryRun) await folder.trash(file);
        state.putNote({ ...record, isDeleted: true });
        report.did('trashed', file.path, `its pad is gone, and the file is in ${OWN_FOLDER}/trash`);
      } catch (error) {
        run.fail(file.path, error);
      }
    }
  });
}

async function pass(shared: Omit<Run, 'scan'>, isWatching: boolean): Promise<void> {
  const { folder, space, state, fail } = shared;
  const listing = space.ask(SYNC.listPads, {});
  const imageListing = state.images().size > 0 ? space.ask(SYNC.listImages, {}) : undefined;
  // They run while the folder is scanned, and their faults are met where they are awaited.
  void Promise.allSettled([listing, imageListing]);
  const scan = folder.scan();
  const { pads, limit } = await listing;
  const textOf = (file: FileEntry): string | undefined => {
    try {
      return folder.readText(file);
    } catch (error) {
      scan.unreadable.set(file.path, error);
      return undefined;
    }
  };
  const ofRecord = (record: NoteRecord): string => state.baseOf(record).text;
  const pairs = pairUp(scan, pads, state.notes(), { ofFile: (file) => textOf(file) ?? '\0', ofRecord });
  assertSameSides(pairs, scan, space, state.space);
  const isSettling = (file?: FileEntry): boolean =>
    isWatching && !!file && Math.abs(file.seenAt - file.modifiedAt) < SETTLING_MS;
  const settled = pairs.filter(({ file }) => !isSettling(file));
  const plan = planFor(settled, scan, (file, record) => {
    if (record.stamp === file.stamp) return false;
    const text = textOf(file);
    return text === undefined ? undefined : record.isAhead || text !== ofRecord(record);
  });
  assertRoom(plan, pads.filter((pad) => pad.state === 'live').length, limit, space);
  state.space = space.name;
  for (const [path, error] of scan.unreadable) fail(path, error);
  const run = { ...shared, scan };
  await deleteNotes(plan, run);
  await syncNotes(plan.jobs, run);
  await syncImages(run, imageListing);
}

/** Brings a folder and a space in step. What changes while it does so is taken up by a further pass. */
export async function syncOnce(
  folder: Folder,
  space: Space,
  report: Report,
  options: Options = {},
): Promise<void> {
  const { isDryRun = false, isWatching = false } = options;
  folder.assertExists();
  if (options.isRepeat) folder.assertNotReplaced();
  using state = new State(folder.root, isDryRun);
  // Later on, a name that is not found is a slip, and must not leave an empty workspace behind.
  if (state.space === undefined && !isDryRun) await space.createIfMissing?.();
  for (let passes = 1, isDue = true; isDue; passes++) {
    isDue = false;
    const fail: Run['fail'] = (path, error) => {
      if ((error as ToolError).code === 'CONFLICT' && passes < MOST_PASSES) isDue = true;
      else report.failed(path, error);
    };
    await pass({ folder, space, state, report, isDryRun, fail }, isWatching);
  }
}
