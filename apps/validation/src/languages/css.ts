import { type CSSToken, isTokenWhiteSpaceOrComment, TokenType, tokenize } from '@csstools/css-tokenizer';
import { transform, type Warning } from 'lightningcss';
import { Positions } from '../positions.ts';
import { byOffset, type Problem, type Report } from '../report.ts';
import { blank } from './blank.ts';
import { findUnbalanced } from './brackets.ts';

/** Well-formed, though this parser does not know the name or a browser would skip the rule. */
const MERELY_ODD = new Set([
  'AtRuleInvalid',
  'UnexpectedImportRule',
  'UnexpectedNamespaceRule',
  'UnexpectedSelectorAfterPseudoElement',
  'InvalidPseudoClassAfterPseudoElement',
  'InvalidPseudoClassAfterWebKitScrollbar',
  'InvalidPseudoClassBeforeWebKitScrollbar',
  'UnsupportedPseudoClass',
  'UnsupportedPseudoElement',
]);

/** The parser takes `color: red background: blue` for one declaration with a value it does not know. */
function findMissingSemicolons(tokens: CSSToken[]): Problem[] {
  const errors: Problem[] = [];
  let statement: CSSToken[] = [];
  let depth = 0;
  for (const token of tokens) {
    const [type] = token;
    if (type === TokenType.OpenParen || type === TokenType.Function) depth++;
    if (type === TokenType.CloseParen) depth--;
    if (depth > 0) continue;
    if (type === TokenType.Semicolon || type === TokenType.CloseCurly) {
      const [name, colon] = statement;
      const isDeclaration = colon?.[0] === TokenType.Colon && !name?.[1].startsWith('--');
      // Internet Explorer's filters are written `progid:Name(…)`.
      const next = statement.findIndex(
        ([kind], at) => at > 3 && kind === TokenType.Colon && !/^progid$/i.test(statement[at - 1]?.[1] ?? ''),
      );
      const last = isDeclaration && next > 0 && statement[next - 2];
      if (last) errors.push({ message: 'Expected ";" after the declaration', offset: last[3] + 1 });
    }
    if (/^[;{}]$/.test(token[1])) statement = [];
    else statement.push(token);
  }
  return errors;
}

/** CSS closes whatever is open at the end of the text, so the parser is silent about it. */
function tokenErrors(css: string): Problem[] {
  const unclosed: Problem[] = [];
  const tokens = tokenize(
    { css },
    {
      onParseError: ({ message, sourceStart }) =>
        unclosed.push({ message: message.replace(/\.$/, ''), offset: sourceStart }),
    },
  ).filter((token) => !isTokenWhiteSpaceOrComment(token));
  if (unclosed.length > 0) return unclosed.slice(0, 1);
  const unbalanced = findUnbalanced(
    tokens.map(([type, text, start, end]) =>
      type === TokenType.Function ? { text: '(', offset: end } : { text, offset: start },
    ),
  );
  return unbalanced ? [unbalanced] : findMissingSemicolons(tokens);
}

function parse(css: string): Pick<Warning, 'message' | 'loc' | 'type' | 'value'>[] {
  try {
    // The rules are dropped once parsed, since merging them for output takes quadratic time.
    const visitor = { Rule: () => [] };
    return transform({ filename: 'cell.css', code: Buffer.from(css), errorRecovery: true, visitor }).warnings;
  } catch (error) {
    if (!(error instanceof SyntaxError && 'loc' in error)) throw error;
    return [{ type: 'Fatal', message: error.message, loc: error.loc as Warning['loc'] }];
  }
}

export function check(text: string): Report {
  const errors = tokenErrors(text);
  if (errors.length > 0) return { errors };
  const warnings: Problem[] = [];
  const positions = new Positions(text);
  // Published style sheets still carry `*zoom: 1` and `\0`, which only old Internet Explorers read.
  const css = text.replace(/(?<=[{;\s])\*(?=[a-z-]+\s*:)|\\[09](?=\s*\))/g, blank);
  for (const { type, value, message, loc } of parse(css)) {
    const problem = { message, offset: positions.offsetAt(loc.line, loc.column) };
    if (MERELY_ODD.has(value?.type ?? type)) warnings.push({ ...problem, code: 'POSSIBLE_SYNTAX_ERROR' });
    else errors.push(problem);
  }
  return { errors: errors.sort(byOffset), warnings };
}
