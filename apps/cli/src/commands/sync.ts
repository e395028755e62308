import { setTimeout as sleep } from 'node:timers/promises';
import { ToolError } from '@scratchwork/contracts';
import { type CommandLine, usageError } from '../command-line.ts';
import { Folder } from '../sync/folder.ts';
import { syncOnce } from '../sync/pass.ts';
import { Report } from '../sync/report.ts';
import { openSpace, type Space } from '../sync/space.ts';

/** A watch spends at most about a tenth of its time on finding that nothing has changed. */
const PAUSE = { leastMs: 1000, mostMs: 10_000, factor: 10 };

/** Both sides are polled, which also works on network drives, where no events come. */
async function watch(folder: Folder, space: Space, report: Report): Promise<never> {
  for (let isFirst = true; ; isFirst = false) {
    const start = performance.now();
    try {
      await syncOnce(folder, space, report, { isWatching: true, isRepeat: !isFirst });
      report.finish({ isQuietIfIdle: !isFirst });
    } catch (error) {
      if (isFirst && ToolError.from(error).code !== 'UNAVAILABLE') throw error;
      report.interrupted(error);
    }
    if (isFirst) console.error('Watching for changes. Stop with Ctrl-C.');
    await sleep(Math.min(PAUSE.mostMs, Math.max(PAUSE.leastMs, (performance.now() - start) * PAUSE.factor)));
  }
}

export async function run(line: CommandLine): Promise<number> {
  const [path] = line.positionals;
  if (!path) throw usageError('Name a folder.', 'For example: scratchwork sync ~/notes');
  const isDryRun = line.has('dry_run');
  if (isDryRun && line.has('watch')) throw usageError('--dry-run and --watch cannot be combined.');
  const folder = new Folder(path);
  await using space = await openSpace(line);
  folder.leaveOut(space.storageDir);
  console.error(`${isDryRun ? 'Comparing' : 'Syncing'} ${folder.root} with ${space.name}.`);
  const report = new Report(isDryRun);
  if (line.has('watch')) return await watch(folder, space, report);
  await syncOnce(folder, space, report, { isDryRun });
  return report.finish();
}
