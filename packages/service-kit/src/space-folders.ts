import { mkdir, readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ToolError } from '@scratchwork/contracts';
import type { DefaultOwnerRecord } from './default-owner.ts';
import { syncPath, writeFileDurably } from './durable-file.ts';
import { readJsonFile } from './json-file.ts';
import { Mutex } from './mutex.ts';
import { SPACE_KEY } from './space-keys.ts';

interface Manifest {
  format: number;
  /** The default owner, under the name that released versions gave it. */
  heir?: string;
}

const MANIFEST = 'FORMAT';

/** The root of one service's data: its format version, and a folder for each space, named by its key. */
export class SpaceFolders implements DefaultOwnerRecord {
  readonly root: string;
  #manifest: Manifest;
  readonly #writes = new Mutex();

  private constructor(root: string, manifest: Manifest) {
    this.root = root;
    this.#manifest = manifest;
  }

  /**
   * Creates the root if need be, and refuses one in a format newer than `format`. An older one is marked with
   * `format` at once, so that no earlier release opens what this one goes on to write.
   */
  static async open(root: string, format: number): Promise<SpaceFolders> {
    await mkdir(root, { recursive: true, mode: 0o700 });
    const manifest = readJsonFile(join(root, MANIFEST), 'format record') as Manifest | undefined;
    if (manifest && !(manifest.format <= format)) {
      throw new ToolError(
        'CONFIG_ERROR',
        `The stored data has format ${manifest.format}; this version reads up to ${format}.`,
        {
          hint: 'Upgrade Scratchwork.',
        },
      );
    }
    const folders = new SpaceFolders(root, manifest ?? { format });
    if (manifest?.format !== format) {
      await folders.#save({ ...manifest, format });
      await syncPath(dirname(root));
    }
    return folders;
  }

  async defaultOwner(): Promise<string | undefined> {
    return this.#manifest.heir;
  }

  setDefaultOwner(defaultOwner: string): Promise<boolean> {
    return this.#writes.run(async () => {
      if (this.#manifest.heir !== undefined) return false;
      await this.#save({ ...this.#manifest, heir: defaultOwner });
      return true;
    });
  }

  /** The spaces that have a folder. */
  async keys(): Promise<string[]> {
    return (await readdir(this.root)).filter((name) => SPACE_KEY.test(name));
  }

  folderOf(key: string): string {
    return join(this.root, key);
  }

  async #save(manifest: Manifest): Promise<void> {
    await writeFileDurably(join(this.root, MANIFEST), `${JSON.stringify(manifest)}\n`);
    this.#manifest = manifest;
  }
}
