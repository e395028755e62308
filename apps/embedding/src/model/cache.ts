import { mkdir, readFile, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cacheDirectory, tryLockFile, writeFileDurably } from '@scratchwork/service-kit';
import { localFolder, type ModelFile, type ModelFolder } from './folder.ts';
import { download, type OnProgress } from './hub.ts';
import { ModelProblem } from './problem.ts';

/** The SHA-256 of each file as it was downloaded, or null for one that the hub does not have. */
type Checksums = Record<string, string | null>;

const FORMAT = 1;
const MANIFEST = 'manifest.json';

/** Repositories that hold the ONNX export of another's weights. */
const EXPORTS = new Map([['sentence-transformers/all-MiniLM-L6-v2', 'Xenova/all-MiniLM-L6-v2']]);

async function waitForLock(path: string): Promise<() => void> {
  for (;;) {
    const release = tryLockFile(path);
    if (release) return release;
    await sleep(200);
  }
}

/** One hub model on disk. A file is downloaded only when it is missing or no longer matches its checksum. */
export class ModelCache {
  readonly #repository: string;
  readonly #folder: string;
  readonly #onProgress: OnProgress;

  constructor(repository: string, onProgress: OnProgress) {
    const { HF_HOME } = process.env;
    const root = HF_HOME ? join(HF_HOME, 'scratchwork') : cacheDirectory();
    this.#repository = repository;
    this.#folder = join(root, 'models', repository.replace('/', '--'));
    this.#onProgress = onProgress;
  }

  readonly file: ModelFolder = async (name) => {
    try {
      // Reading takes no lock, so a cache baked into a read-only image works.
      return ((await this.#cached(name)) ?? (await this.#fetch(name))).file;
    } catch (error) {
      if (error instanceof ModelProblem) throw error;
      throw new ModelProblem(
        `The model cache cannot be used (${(error as NodeJS.ErrnoException).code}). Free some space, or set HF_HOME to a writable folder.`,
        { cause: error },
      );
    }
  };

  /** Makes the next attempt download again, in case the cached files came from a wrong answer of the hub's. */
  async distrust(): Promise<void> {
    await rm(join(this.#folder, MANIFEST), { force: true }).catch(() => undefined);
  }

  async #checksums(): Promise<Checksums> {
    try {
      const { format, files } = JSON.parse(await readFile(join(this.#folder, MANIFEST), 'utf8'));
      return format === FORMAT ? { ...files } : {};
    } catch {
      return {};
    }
  }

  async #cached(name: string): Promise<{ file?: ModelFile } | undefined> {
    const checksum = (await this.#checksums())[name];
    if (checksum === null) return {};
    const file = checksum ? await localFolder(this.#folder)(name) : undefined;
    return file && file.sha256 === checksum ? { file } : undefined;
  }

  async #fetch(name: string): Promise<{ file?: ModelFile }> {
    const path = join(this.#folder, name);
    const partial = join(this.#folder, 'download.part');
    this.#onProgress(0, undefined);
    await mkdir(dirname(path), { recursive: true });
    const release = await waitForLock(join(this.#folder, 'lock'));
    try {
      const fetchedMeanwhile = await this.#cached(name);
      if (fetchedMeanwhile) return fetchedMeanwhile;
      const sha256 = name.endsWith('.json')
        ? await download(this.#repository, name, partial)
        : await download(EXPORTS.get(this.#repository) ?? this.#repository, name, partial, this.#onProgress);
      if (sha256) await rename(partial, path);
      const files = { ...(await this.#checksums()), [name]: sha256 };
      await writeFileDurably(join(this.#folder, MANIFEST), JSON.stringify({ format: FORMAT, files }));
      return sha256 ? { file: { path, sha256 } } : {};
    } finally {
      await rm(partial, { force: true }).finally(release);
    }
  }
}
