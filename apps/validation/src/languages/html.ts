import { type DefaultTreeAdapterMap, Parser, type ParserError, type Token } from 'parse5';
import { byOffset, MAX_FINDINGS, Malformed, type Problem, type Report, reportOf } from '../report.ts';
import { blank } from './blank.ts';

/** Browsers flatten anything deeper, and the parser's time grows with the square of the depth. */
const MAX_NESTING = 512;

const VOID = new Set(
  'area base basefont bgsound br col embed frame hr img input keygen link meta param source track wbr'.split(
    ' ',
  ),
);
const OPTIONAL_START = new Set('body colgroup head html tbody'.split(' '));
const OPTIONAL_END = new Set([
  ...OPTIONAL_START,
  ...'caption dd dt li optgroup option p rb rp rt rtc td tfoot th thead tr'.split(' '),
]);

/** A cell may be a fragment or an older page, and `TagMatcher` says the rest better. */
const IGNORED = new Set([
  'missing-doctype',
  'non-conforming-doctype',
  'end-tag-without-matching-open-element',
  'closing-of-element-with-open-child-elements',
  'open-elements-left-after-eof',
  'eof-in-element-that-can-contain-only-text',
]);

/** For the parser's codes that say too little. */
const MESSAGES: Record<string, string> = {
  'invalid-first-character-of-tag-name': 'This "<" opens no tag; in text, write &lt;',
  'non-void-html-element-start-tag-with-trailing-solidus':
    '"/>" does not close this element; write its end tag',
};

/** The standard has parsers mend unmatched tags in silence, so they are matched up here as they go by. */
class TagMatcher extends Parser<DefaultTreeAdapterMap> {
  readonly #errors: Problem[];
  readonly #open: { name: string; offset: number }[] = [];
  #lastEndTag: Token.TagToken | undefined;

  constructor(errors: Problem[]) {
    const onParseError = ({ code, startOffset }: ParserError): void => {
      if (!IGNORED.has(code))
        errors.push({ message: MESSAGES[code] ?? code.replaceAll('-', ' '), offset: startOffset });
    };
    super({ onParseError });
    this.#errors = errors;
  }

  override onStartTag(token: Token.TagToken): void {
    const { tagName: name, selfClosing, location } = token;
    const offset = location?.startOffset ?? 0;
    if (this.openElements.stackTop > MAX_NESTING)
      throw new Malformed(`Nested over ${MAX_NESTING} deep`, offset);
    if (!selfClosing && !VOID.has(name)) this.#open.push({ name, offset });
    super.onStartTag(token);
  }

  override onEndTag(token: Token.TagToken): void {
    // The parser hands a tag to itself again after changing mode.
    if (token !== this.#lastEndTag && this.#errors.length < MAX_FINDINGS) this.#close(token);
    this.#lastEndTag = token;
    super.onEndTag(token);
  }

  /** Ends all but the first `count` open elements. */
  closeDownTo(count: number): void {
    for (const { name, offset } of this.#open.splice(count)) {
      if (!OPTIONAL_END.has(name)) this.#errors.push({ message: `<${name}> is never closed`, offset });
    }
  }

  #close({ tagName, location }: Token.TagToken): void {
    const index = this.#open.findLastIndex(({ name }) => name === tagName);
    if (index >= 0) {
      this.closeDownTo(index + 1);
      this.#open.pop();
    } else if (!OPTIONAL_START.has(tagName)) {
      this.#errors.push({ message: `</${tagName}> closes nothing`, offset: location?.startOffset });
    }
  }
}

export function check(text: string): Report {
  const errors: Problem[] = [];
  const matcher = new TagMatcher(errors);
  try {
    // XHTML pages open with an XML declaration.
    matcher.tokenizer.write(text.replace(/^<\?xml[^>]*>/, blank), true);
  } catch (error) {
    return reportOf(error);
  }
  // Matching stops at a full list of errors, after which every element would seem open.
  if (errors.length < MAX_FINDINGS) matcher.closeDownTo(0);
  return { errors: errors.sort(byOffset) };
}
