const MOST_KEPT_BYTES = 24 * 2 ** 20;

let spare: ArrayBuffer | undefined;

/**
 * Zeroed arrays for one search, cut from a buffer that the next search uses again. Fresh ones, at some
 * megabytes a search, would set off a full garbage collection every few searches.
 */
export class Arena implements Disposable {
  readonly #buffer = spare ?? new ArrayBuffer(0);
  #wanted = 0;

  constructor() {
    spare = undefined;
  }

  integers(length: number): Int32Array {
    const start = this.#wanted;
    this.#wanted += 4 * length;
    if (this.#wanted > this.#buffer.byteLength) return new Int32Array(length);
    return new Int32Array(this.#buffer, start, length).fill(0);
  }

  floats(length: number): Float32Array {
    const { buffer, byteOffset } = this.integers(length);
    return new Float32Array(buffer, byteOffset, length);
  }

  [Symbol.dispose](): void {
    const bytes = Math.min(this.#wanted, MOST_KEPT_BYTES);
    const buffer =
      bytes > this.#buffer.byteLength ? new ArrayBuffer(Math.min(2 * bytes, MOST_KEPT_BYTES)) : this.#buffer;
    if (buffer.byteLength > (spare?.byteLength ?? 0)) spare = buffer;
  }
}
