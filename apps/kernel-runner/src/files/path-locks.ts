import { isSameOrWithin } from './paths.ts';

/** Lets one change at a time happen to each path. A folder's lock covers all that it holds. */
export class PathLocks {
  readonly #turns = new Set<{ key: string; ended: Promise<void> }>();

  async run<Result>(path: string, task: () => Promise<Result>): Promise<Result> {
    // Differently spelt names may be one file.
    const key = path.toLowerCase();
    const ahead = [...this.#turns].filter(
      (turn) => isSameOrWithin(turn.key, key) || isSameOrWithin(key, turn.key),
    );
    const { promise: ended, resolve } = Promise.withResolvers<void>();
    const turn = { key, ended };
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
