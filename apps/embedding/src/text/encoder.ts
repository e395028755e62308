import { Tokenizer } from '@huggingface/tokenizers';
import { isJsonObject } from '@scratchwork/contracts';
import type { TextRules } from '../model/read.ts';

type Role = keyof TextRules['prompts'];

const RARE_IDEOGRAPHS = /[\u{20000}-\u{2A6DF}\u{2A700}-\u{2B81F}\u{2B920}-\u{2CEAF}\u{2F800}-\u{2FA1F}]/gu;

/**
 * Where JavaScript's BERT normaliser strays from the one that the models were trained with: it lowers a final
 * Σ to ς, and does not space out the ideographs above U+FFFF.
 */
function alignWithBert(text: string, normalizer: unknown): string {
  if (!isJsonObject(normalizer) || normalizer.type !== 'BertNormalizer') return text;
  const lowered = normalizer.lowercase ? text.replaceAll('Σ', 'σ') : text;
  return normalizer.handle_chinese_chars ? lowered.replace(RARE_IDEOGRAPHS, ' $& ') : lowered;
}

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
    const cased = this.#rules.lowerCase ? input.toLowerCase() : input;
    return this.#tokenizer.encode(alignWithBert(cased, this.#rules.tokenizer.normalizer)).ids;
  }

  /** Drops what does not fit the window, as sentence-transformers does. */
  truncate(ids: number[]): number[] {
    return ids.length > this.window
      ? ids.toSpliced(this.window - this.#closing, ids.length - this.window)
      : ids;
  }
}
