import type { DiskReserve, Logger } from '@scratchwork/service-kit';
import { TableFolder } from '../lance/table-folder.ts';
import { Bodies } from './bodies.ts';
import { FileJournal } from './journal.ts';
import type { Row } from './row.ts';
import type { Tuning } from './tuning.ts';

/** A tenant's recent commits. One call may run at a time, and a write is durable when it resolves. */
export interface Journal {
  /** The commits in order, or undefined if there is no journal yet. */
  read(log: Logger): Promise<Row[][] | undefined>;
  append(rows: readonly Row[]): Promise<void>;
  /** Makes these rows the only commit. */
  replace(rows: readonly Row[]): Promise<void>;
  close(): Promise<void>;
}

/** Long contents, by name. */
export interface BodyStore {
  put(texts: readonly string[]): Promise<string[]>;
  get(names: readonly string[]): Promise<Map<string, string>>;
  names(): Promise<string[]>;
  /** Frees these bodies, but for those that waste less than `tolerance` of something costly to rewrite. */
  collect(dead: ReadonlySet<string>, tolerance: number): Promise<void>;
  close(): Promise<void>;
}

/** Where one tenant's pads are kept. */
export interface Medium {
  /** Holds the base table. */
  folder: TableFolder;
  journal: Journal;
  bodies: BodyStore;
  /** Makes the base table durable, where `folder` is only a working copy. */
  saveBase?: () => Promise<void>;
  /** Shared by the tenants on one disk. */
  reserve?: DiskReserve;
}

export async function openDisk(
  path: string,
  reserve: DiskReserve,
  tuning: Tuning,
  log: Logger,
): Promise<Medium> {
  const folder = await TableFolder.open(path, log);
  return {
    folder,
    journal: new FileJournal(path),
    bodies: await Bodies.open(folder, reserve, tuning),
    reserve,
  };
}
