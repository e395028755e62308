import type { Image } from '../scene/content.ts';
import { readStored, storedKeys, writeStored } from '../ui/storage.ts';
import { draftKey, holdUnsaved } from '../ui/unsaved.ts';
import type { Unsaved } from './scene-sync.ts';

const FORMAT = 1;

export interface Draft extends Unsaved {
  images: Image[];
}

/** Drafts that the browser's storage refused. One photograph can fill it. */
const refused = holdUnsaved<Draft>();

/** Unsaved edits in the browser's storage. Each visit writes under a key of its own, so two tabs lose nothing. */
export class Drafts {
  readonly #prefix: string;
  readonly #key: string;

  constructor(principal: string, sceneId: string) {
    this.#prefix = `${draftKey(principal, sceneId)}:`;
    this.#key = this.#prefix + crypto.getRandomValues(new Uint32Array(2)).join('-');
  }

  /** False while the latest one would not outlast the page. */
  get isSafe(): boolean {
    return !refused.has(this.#key);
  }

  write(draft: Draft | undefined): void {
    const isStored = writeStored(this.#key, draft && { format: FORMAT, ...draft });
    if (draft && !isStored) refused.set(this.#key, draft);
    else refused.delete(this.#key);
  }

  /** Removes and returns what other visits left. */
  take(): Draft[] {
    const held = [...refused.keys()].filter((key) => key.startsWith(this.#prefix));
    return [...new Set([...storedKeys(this.#prefix), ...held])].flatMap((key) => {
      const stored = readStored<Draft & { format: number }>(key);
      const draft = refused.get(key) ?? (stored?.format === FORMAT ? stored : undefined);
      if (!draft) return [];
      refused.delete(key);
      writeStored(key, undefined);
      return [draft];
    });
  }
}
