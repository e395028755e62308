import { Tokenizer } from '@huggingface/tokenizers';
import type { TextRules } from '../model/read.ts';

type Role = keyof TextRules['prompts'];

/** Turns text into the token ids that the model reads. */
export class Encoder {
  readonly window: number;
  readonly #rules: TextRules;
  readonly #tokenizer: Tokenizer;
  /** How many special tokens close every input. */
  readonly #closing: number;

  constructor(rules: TextRules) {
    this.window = rules.window;
    this.#rules = rules;
    this.#tokenizer = new Tokenizer(rules.tokenizer, rules.tokenizerConfig);
    const wrapped = this.#tokenizer.encode('a').ids;
    const bare = this.#tokenizer.encode('a', { add_special_tokens: false }).ids;
    this.#closing = wrapped.length - 1 - wrapped.lastIndexOf(bare.at(-1) ?? -1);
  }

  /** The result may be longer than the window. */
  encode(text: string, role: Role): number[] {
    const input = this.#rules.prompts[role] + text.trim().toWellFormed();
    return this.#tokenizer.encode(this.#rules.lowerCase ? input.toLowerCase() : input).ids;
  }

  /** Drops what does not fit the window, as sentence-transformers does. */
  truncate(ids: number[]): number[] {
    return ids.length > this.window
      ? ids.toSpliced(this.window - this.#closing, ids.length - this.window)
      : ids;
  }
}
