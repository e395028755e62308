import type { Image } from '../scene/content.ts';
import { readStored, storedKeys, writeStored } from '../ui/storage.ts';
import type { Unsaved } from './scene-sync.ts';

const FORMAT = 1;

export interface Draft extends Unsaved {
  images: Image[];
}

/** Unsaved edits in the browser's storage. Each visit writes under a key of its own, so two tabs lose nothing. */
export class Drafts {
  /** False while the browser refuses to hold the latest one. */
  isSafe = true;
  readonly #prefix: string;
  readonly #key: string;

  constructor(principal: string, sceneId: string) {
    this.#prefix = `draft:${JSON.stringify([principal, sceneId])}:`;
    this.#key = this.#prefix + crypto.getRandomValues(new Uint32Array(2)).join('-');
  }

  write(draft: Draft | undefined): void {
    this.isSafe = writeStored(this.#key, draft && { format: FORMAT, ...draft }) || !draft;
  }

  /** Removes and returns what other visits left. */
  take(): Draft[] {
    return storedKeys(this.#prefix).flatMap((key) => {
      const draft = readStored<Draft & { format: number }>(key);
      if (draft?.format !== FORMAT) return [];
      writeStored(key, undefined);
      return [draft];
    });
  }
}
