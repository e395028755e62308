import { KeyedQueue } from '@scratchwork/service-kit';

/** Lets one change at a time happen to each path. */
export class PathLocks {
  readonly #queue = new KeyedQueue();

  run<Result>(path: string, task: () => Promise<Result>): Promise<Result> {
    // Differently spelt names may be one file.
    return this.#queue.run(path.normalize().toLowerCase(), task);
  }
}
