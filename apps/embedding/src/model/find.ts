import { stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { ModelCache } from './cache.ts';
import { localFolder } from './folder.ts';
import type { OnProgress } from './hub.ts';
import { ModelProblem } from './problem.ts';
import { type Model, readModel, UnusableModel } from './read.ts';

const HUB_NAME = /^\w[\w.-]*(\/\w[\w.-]*)?$/;

/** Reads the model from a local folder, or from the cache, which downloads what it lacks. */
export async function findModel(name: string, onProgress: OnProgress): Promise<Model> {
  const path = name.replace(/^~(?=$|[/\\])/, () => homedir());
  if ((await stat(path).catch(() => undefined))?.isDirectory()) return readModel(localFolder(path));
  if (!HUB_NAME.test(name)) {
    throw new ModelProblem('--embedding-model is neither a folder that exists nor a name like owner/model.');
  }
  // The sentence-transformers library gives a bare name the same owner.
  const cache = new ModelCache(name.includes('/') ? name : `sentence-transformers/${name}`, onProgress);
  try {
    return await readModel(cache.file);
  } catch (error) {
    if (error instanceof UnusableModel) await cache.distrust();
    throw error;
  }
}
