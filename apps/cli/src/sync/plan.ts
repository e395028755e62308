import { flagOf, ToolError } from '@scratchwork/contracts';
import { type FileEntry, OWN_FOLDER, type Scan } from './folder.ts';
import type { Pair } from './pairs.ts';
import { FreePaths, placeOf, sharedForm } from './places.ts';
import type { Space } from './space.ts';
import type { NoteRecord } from './state.ts';

/** A note whose file and pad have to be brought in step. */
export interface Job extends Pair {
  /** Where the file is to be. */
  path: string;
  hasFileChanged: boolean;
}

export interface Plan {
  jobs: Job[];
  /** Notes that were deleted on one side, and that nobody changed on the other. */
  padsToTrash: Required<Omit<Pair, 'file'>>[];
  filesToTrash: (Pair & Required<Omit<Pair, 'pad'>>)[];
  /** Records that change without anything to do: of a file that was only touched, or a note that both sides deleted. */
  revised: NoteRecord[];
  forgotten: NoteRecord[];
}

/** Decides what each note needs. `hasChanged` may read the file, and gives undefined if that fails. */
export function planFor(
  pairs: readonly Pair[],
  scan: Scan,
  hasChanged: (file: FileEntry, record: NoteRecord) => boolean | undefined,
): Plan {
  const plan: Plan = { jobs: [], padsToTrash: [], filesToTrash: [], revised: [], forgotten: [] };
  const freePaths = new FreePaths(scan.notes.keys());
  for (const pair of pairs) {
    const { file, pad, record } = pair;
    const isPadGone = !pad || pad.state === 'trash';
    const place = pad && placeOf(pad, record?.place);
    const hasPadMoved = place !== (record?.place ?? (file && sharedForm(file.path)));
    const hasPadChanged =
      pad?.version !== record?.version || pad?.updatedAt !== record?.updatedAt || hasPadMoved;
    if (!file) {
      if (record && !pad) plan.forgotten.push(record);
      else if (record && isPadGone)
        plan.revised.push(...(record.isDeleted ? [] : [{ ...record, isDeleted: true }]));
      else if (record && pad && !record.isDeleted && !hasPadChanged) plan.padsToTrash.push({ pad, record });
      else if (place && pad?.state === 'live' && !scan.isLeftOut(place))
        plan.jobs.push({ ...pair, path: freePaths.take(place), hasFileChanged: false });
      continue;
    }
    const hasFileChanged = !record || hasChanged(file, record);
    if (hasFileChanged === undefined) continue;
    const hasFileMoved =
      record !== undefined && (record.isDeleted || sharedForm(file.path) !== sharedForm(record.path));
    if (record && isPadGone && !hasFileChanged && !hasFileMoved) {
      plan.filesToTrash.push({ file, pad, record });
      freePaths.release(file.path);
    } else if (hasFileChanged || hasFileMoved || (hasPadChanged && pad?.state === 'live')) {
      const follows = place && hasPadMoved && !hasFileMoved && !scan.isLeftOut(place);
      plan.jobs.push({
        ...pair,
        path: follows ? freePaths.take(place, file.path) : file.path,
        hasFileChanged,
      });
    } else if (record && record.stamp !== trustedStamp(file))
      plan.revised.push({ ...record, stamp: trustedStamp(file), identity: file.identity });
  }
  return plan;
}

/** Some file systems keep times to two seconds, so a file that is this young may change again without showing it. */
const YOUNG_MS = 2000;

export function trustedStamp({ stamp, modifiedAt, seenAt }: FileEntry): string | undefined {
  return Math.abs(seenAt - modifiedAt) < YOUNG_MS ? undefined : stamp;
}

const AFRESH = `delete ${OWN_FOLDER}/sync.db in the folder`;

/** Refuses a sync in which one side has lost everything, since that is far more often a mistake than a wish. */
export function assertSameSides(
  pairs: readonly Pair[],
  scan: Scan,
  space: Space,
  earlier = 'another space',
): void {
  const known = pairs.filter(({ record }) => record && !record.isDeleted);
  if (known.length > 0 && !pairs.some(({ record, pad }) => record && pad))
    throw new ToolError(
      'CONFIG_ERROR',
      `This folder was synced with ${earlier}, and none of its pads is in ${space.name}. Nothing was changed.`,
      {
        hint: `Give the same --url, --token, --workspace and --storage-dir as before. To start anew with this space, ${AFRESH}.`,
      },
    );
  if (scan.notes.size === 0 && known.some(({ pad }) => pad && pad.state !== 'trash'))
    throw new ToolError('NOT_FOUND', 'The folder has no notes any more, so nothing was synced or deleted.', {
      hint: `To fetch the notes again, ${AFRESH}. To be rid of them, delete their pads in the web app.`,
    });
}

/** A sync never evicts, so one that does not fit is refused before it starts. */
export function assertRoom(
  { jobs, padsToTrash }: Plan,
  live: number,
  limit: number,
  { isWorkspace }: Space,
): void {
  const added = jobs.filter(({ pad }) => pad?.state !== 'live').length;
  const size = live + added - padsToTrash.filter(({ pad }) => pad.state === 'live').length;
  if (limit === 0 || added === 0 || size <= limit) return;
  const flag = flagOf(isWorkspace ? 'max_workspace_pads' : 'max_scratchpads');
  const raise = `restart the server with ${flag} ${size} or more (0 is unlimited), and keep that setting from then on.`;
  throw new ToolError(
    'CAPACITY_LIMIT_REACHED',
    `The space would hold ${size} pads, and its limit is ${limit}. Nothing was changed, and no pad was evicted.`,
    {
      hint: isWorkspace
        ? `Sync fewer notes, or ${raise}`
        : `Sync with a workspace (--workspace NAME), which holds far more and never evicts. Or ${raise}`,
    },
  );
}
