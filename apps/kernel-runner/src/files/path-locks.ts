import { isSameOrWithin } from './paths.ts';

/** Lets one change at a time happen to each path. A folder's lock covers all that it holds. */
export class PathLocks {
  readonly #turns = new Set<{ keys: string[]; ended: Promise<void> }>();

  /** Several paths are locked at once, so that two tasks never wait for each other. */
  async run<Result>(paths: string | string[], task: () => Promise<Result>): Promise<Result> {
    // Differently spelt names may be one file.
    const keys = [paths].flat().map((path) => path.toLowerCase());
    const isShared = (other: string): boolean =>
      keys.some((key) => isSameOrWithin(other, key) || isSameOrWithin(key, other));
    const ahead = [...this.#turns].filter((turn) => turn.keys.some(isShared));
    const { promise: ended, resolve } = Promise.withResolvers<void>();
    const turn = { keys, ended };
    this.#turns.add(turn);
    try {
      for (const other of ahead) await other.ended;
      return await task();
    } finally {
      this.#turns.delete(turn);
      resolve();
    }
  }
}
