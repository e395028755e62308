/** Converts between offsets in a text and the ways in which parsers and people count. */
export class Positions {
  readonly #text: string;
  #lineStarts: number[] | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  /** The line and column, both from 1. A column counts Unicode code points. */
  locate(offset: number): { line: number; column: number } {
    const line = this.#starts().findLastIndex((start) => start <= offset) + 1;
    const before = this.#text.slice(this.offsetAt(line), offset);
    return { line, column: before.replace(/[\u{10000}-\u{10ffff}]/gu, ' ').length + 1 };
  }

  /** The offset of a line and a column in UTF-16 units, both from 1. */
  offsetAt(line: number, column: number = 1): number {
    return Math.min((this.#starts()[line - 1] ?? this.#text.length) + column - 1, this.#text.length);
  }

  /** The offset of a position in the text's UTF-8 bytes. */
  offsetOfByte(byte: number): number {
    return new TextEncoder().encodeInto(this.#text, new Uint8Array(byte)).read;
  }

  #starts(): number[] {
    this.#lineStarts ??= [0, ...this.#text.matchAll(/\n/g).map(({ index }) => index + 1)];
    return this.#lineStarts;
  }
}
