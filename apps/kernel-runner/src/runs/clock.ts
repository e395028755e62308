/** The start and end of something, as Papermill records them. */
export class Span {
  readonly #startedAt = performance.now();
  readonly #epoch = Date.now();
  #milliseconds: number | undefined;

  end(): void {
    this.#milliseconds ??= performance.now() - this.#startedAt;
  }

  get seconds(): number {
    return Math.round((this.#milliseconds ?? performance.now() - this.#startedAt) * 1000) / 1e6;
  }

  get times(): { start_time: string; end_time: string | null; duration: number | null } {
    const hasEnded = this.#milliseconds !== undefined;
    return {
      start_time: this.#format(0),
      end_time: hasEnded ? this.#format(this.seconds) : null,
      duration: hasEnded ? this.seconds : null,
    };
  }

  #format(offset: number): string {
    const microseconds = this.#epoch * 1000 + Math.round(offset * 1e6);
    const whole = new Date(Math.floor(microseconds / 1000)).toISOString().slice(0, -1);
    return `${whole}${String(microseconds % 1000).padStart(3, '0')}+00:00`;
  }
}
