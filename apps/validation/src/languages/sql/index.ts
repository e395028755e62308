import { nearest, quote } from '@scratchwork/contracts';
import { MAX_FINDINGS, type Problem, type Report } from '../../report.ts';
import { findUnbalanced, type Lexeme } from '../brackets.ts';
import { findFault } from './parser.ts';
import { LEXERS, type Script, scriptOf, statementsOf } from './statements.ts';
import { asTypo, VERBS } from './typos.ts';

const UNCLOSED = new Map([
  ["'", 'string'],
  ['"', 'quoted name'],
  ['`', 'quoted name'],
  ['/*', 'comment'],
]);
/** Semicolons cut a routine's body into pieces that are no statements. */
const PROCEDURAL = /\b(?:DECLARE|BEGIN(?!\s*(?:;|TRAN|WORK\b)))\b/i;

/** SQL Server needs no semicolon before these. */
const NEXT_STATEMENT =
  /^(SELECT|INSERT|UPDATE|DELETE|MERGE|CREATE|ALTER|DROP|TRUNCATE|DECLARE|SET|EXEC|EXECUTE|PRINT|IF|WHILE|BEGIN|COMMIT|USE)$/i;
/** A longer script goes straight to single statements, which takes far less memory. */
const MAX_LENGTH_AT_ONCE = 100_000;

type Findings = Required<Pick<Report, 'errors' | 'warnings'>>;

function findUnclosed(tokens: Lexeme[]): Problem | undefined {
  const opener = tokens.find(({ text }) => UNCLOSED.has(text));
  return opener && { message: `The ${UNCLOSED.get(opener.text)} is never closed`, offset: opener.offset };
}

function unknownVerb({ text, offset }: Lexeme): Problem | undefined {
  // SQL Server calls a procedure by its bare name, and its own start with sp_ or xp_.
  if (VERBS.has(text.toUpperCase()) || /^(\(|[sx]p_)/i.test(text)) return undefined;
  const meant = nearest(text, [...VERBS]);
  return {
    message: `No statement starts with ${quote(text)}${meant ? `; did you mean ${meant}?` : ''}`,
    offset,
  };
}

/** Adds what is wrong with one statement, and returns the tokens that turn out to start another. */
function judge(tokens: Lexeme[], script: Script, isProcedural: boolean, findings: Findings): Lexeme[] {
  const [first, last] = [tokens[0], tokens.at(-1)] as [Lexeme, Lexeme];
  const [start, end] = [first.offset, last.offset + last.text.length];
  const sql = script.sql.slice(start, end);
  const fault = findFault(sql);
  if (!fault) return [];
  const next = tokens.findIndex(({ offset }) => offset === start + fault.offset);
  const startsAnother = next > 0 && NEXT_STATEMENT.test(tokens[next]?.text ?? '');
  if (startsAnother && !findFault(sql.slice(0, fault.offset))) return tokens.slice(next);

  const hasTemplate = script.hasBlocks || script.templates.some((at) => at >= start && at < end);
  const statement = { sql, tokens: tokens.map(({ text, offset }) => ({ text, offset: offset - start })) };
  const typoOf = (): Problem | undefined => {
    const typo = asTypo(statement, fault, !hasTemplate && !isProcedural);
    return typo && { ...typo, offset: start + typo.offset };
  };
  const mayStartAnyhow = isProcedural || script.hasBlocks || script.templates.includes(start);
  const error =
    findUnclosed(tokens) ??
    (mayStartAnyhow ? undefined : unknownVerb(first)) ??
    (script.hasBlocks || isProcedural ? undefined : findUnbalanced(tokens)) ??
    typoOf();
  if (error) findings.errors.push(error);
  else {
    const cause = hasTemplate ? 'depends on its template' : 'is wrong, or uses a form that the parser lacks';
    const message = `A statement was not checked past here, since it ${cause}. ${fault.message}`;
    findings.warnings.push({ code: 'VALIDATION_SKIPPED', message, offset: start + fault.offset });
  }
  return [];
}

function judgeAll(script: Script, lexer: RegExp): Findings {
  const findings: Findings = { errors: [], warnings: [] };
  let isProcedural = false;
  for (let tokens of statementsOf(script.sql, lexer)) {
    isProcedural ||= PROCEDURAL.test(
      `${tokens.map(({ text }) => (/^\w+$/.test(text) ? text : '.')).join(' ')};`,
    );
    while (tokens.length > 0) tokens = judge(tokens, script, isProcedural, findings);
    if (findings.errors.length >= MAX_FINDINGS) break;
  }
  return findings;
}

/** A cell does not name its database, so a statement is valid if it is so in any dialect. */
export function check(text: string): Report {
  const script = scriptOf(text);
  if (text.length <= MAX_LENGTH_AT_ONCE && !findFault(script.sql)) return { errors: [] };
  const [standard, backslashed] = LEXERS as [RegExp, RegExp];
  const findings = judgeAll(script, standard);
  if (findings.errors.length === 0 || !/[\\#]|\/\/|"""|'''/.test(script.sql)) return findings;
  const other = judgeAll(script, backslashed);
  return other.errors.length === 0 ? other : findings;
}
