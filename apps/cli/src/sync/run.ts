import type { Folder, Scan } from './folder.ts';
import type { Report } from './report.ts';
import type { Space } from './space.ts';
import type { State } from './state.ts';

/** What the parts of one pass share. */
export interface Run {
  folder: Folder;
  scan: Scan;
  space: Space;
  state: State;
  report: Report;
  isDryRun: boolean;
  /** Reports one file's fault. If it only changed during the pass, another pass takes it up. */
  fail: (path: string, error: unknown) => void;
}
