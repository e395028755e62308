import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ToolError } from '@scratchwork/contracts';
import {
  DISK_IS_FULL,
  DiskReserve,
  diskProblem,
  type ServiceEnvironment,
  SpaceFolders,
  tryLockFile,
} from '@scratchwork/service-kit';
import type { PadStore } from '../store/pad-store.ts';
import type { Tuning } from '../tuning.ts';
import type { Totals } from './committed-state.ts';
import { LanceSpace, type SpaceOptions } from './space.ts';
import { eraseFolder } from './tables/table-folder.ts';

const FORMAT = 3;

/**
 * Takes the writer's lock: LanceDB has no unique keys, so two writers would corrupt a store. Resolves to the function
 * that unlocks, or to undefined once `mayWait` returns false.
 */
async function becomeOnlyWriter(root: string, mayWait: () => boolean): Promise<(() => void) | undefined> {
  for (; mayWait(); await sleep(50)) {
    const unlock = tryLockFile(join(root, 'writer.lock'));
    if (unlock) return unlock;
  }
  return undefined;
}

/** Pads in a folder on this machine, with a folder of LanceDB tables for each space. */
export class LanceStore implements PadStore {
  readonly #folders: SpaceFolders;
  readonly #unlock: () => void;
  readonly #options: SpaceOptions;
  /** The totals of every space that has been open, so that counting need not open it again. */
  readonly #totals = new Map<string, Totals>();

  private constructor(folders: SpaceFolders, unlock: () => void, options: SpaceOptions) {
    this.#folders = folders;
    this.#unlock = unlock;
    this.#options = options;
  }

  /** Opens the store, giving a previous process the shutdown timeout to release it. */
  static async open(root: string, environment: ServiceEnvironment, tuning: Tuning): Promise<LanceStore> {
    await mkdir(root, { recursive: true, mode: 0o700 });
    const deadline = Date.now() + environment.settings.shutdown_timeout + 2000;
    const unlock = await becomeOnlyWriter(root, () => Date.now() < deadline);
    if (unlock) return LanceStore.#openLocked(root, unlock, environment, tuning);
    throw new ToolError('CONFIG_ERROR', 'Another scratch-store process is using this storage directory.');
  }

  /** Waits for any other process to let go of the folder. Resolves to undefined if that one moves it away. */
  static async openOnceFree(
    root: string,
    environment: ServiceEnvironment,
    tuning: Tuning,
  ): Promise<LanceStore | undefined> {
    const unlock = await becomeOnlyWriter(root, () => existsSync(root));
    return unlock && LanceStore.#openLocked(root, unlock, environment, tuning);
  }

  static async #openLocked(
    root: string,
    unlock: () => void,
    { settings, log }: ServiceEnvironment,
    tuning: Tuning,
  ): Promise<LanceStore> {
    try {
      const options = { reserve: new DiskReserve(root), historyAge: settings.history_age, tuning, log };
      return new LanceStore(await SpaceFolders.open(root, FORMAT), unlock, options);
    } catch (error) {
      unlock();
      throw error;
    }
  }

  async open(key: string): Promise<LanceSpace> {
    const space = await LanceSpace.open(join(this.#folders.root, key), this.#options);
    this.#totals.set(key, space.state.totals);
    return space;
  }

  keys(): Promise<string[]> {
    return this.#folders.keys();
  }

  erase(key: string): Promise<void> {
    this.#totals.delete(key);
    return eraseFolder(this.#folders.folderOf(key));
  }

  defaultOwner(): Promise<string | undefined> {
    return this.#folders.defaultOwner();
  }

  setDefaultOwner(tenant: string): Promise<boolean> {
    return this.#folders.setDefaultOwner(tenant);
  }

  async totals(open: (key: string) => Promise<void>): Promise<Totals> {
    for (const key of await this.keys()) if (!this.#totals.has(key)) await open(key);
    const sum = (field: keyof Totals): number =>
      this.#totals.values().reduce((all, each) => all + each[field], 0);
    return { pads: sum('pads'), cells: sum('cells') };
  }

  async problem(): Promise<string | undefined> {
    return this.#options.reserve.fallsShort ? DISK_IS_FULL : diskProblem(this.#folders.root);
  }

  async close(): Promise<void> {
    this.#unlock();
  }
}
