import { blank } from '../blank.ts';
import type { Lexeme } from '../brackets.ts';

// Takes out of a script what no database ever sees, and cuts the rest into statements. Every position is kept.

/** What gives no text: a Jinja comment, the tags of a block, and dbt's `config`. */
const JINJA_SILENT = /\{#[\s\S]*?#\}|\{%[\s\S]*?%\}|\{\{-?\s*config\s*\([\s\S]*?\)\s*-?\}\}/g;
/** Jinja's `{{ a }}`, and `${a}`, `$(a)` and `{a}` as shells, sqlcmd and Python fill them in. */
const TEMPLATE_VALUE = /\{\{[\s\S]*?\}\}|\$\{[^{}\n]*\}|\$\(\w+\)|(?<![#\w])\{[\w.]*\}/g;
/** The bind parameters that no dialect has: Python's, MyBatis's and psql's quoted ones. */
const PARAMETER = /(?<![\w)])%(?:\(\w+\))?[sdf]\b|#\{[^{}\n]*\}|(?<![:\w]):(?:'\w+'|"\w+")/g;
/** The rows that follow `COPY … FROM stdin;` in a dump. */
const COPIED_ROWS = /(?<=\bFROM stdin\b[^;\n]{0,200};\n)[\s\S]*?^\\\.$/gim;
/** Commands to psql and to SQLite's shell. */
const CLIENT_COMMAND = /^[ \t]*\\[a-z!?].*|^\.[a-z]+(?: [^,\n]*)?$/gim;
/** What ends a statement in sqlcmd, psql and MySQL's client. */
const CLIENT_TERMINATOR = /^[ \t]*GO(?: +\d+)?[ \t]*$|\\g\w*.*$/gim;
const DELIMITER = /^[ \t]*DELIMITER[ \t]+(\S+).*/gim;

const COMMON = String.raw`--.*|/\*[\s\S]*?\*/|\$(?<tag>[A-Za-z_]*)\$[\s\S]*?\$\k<tag>\$`;
const WORD_OR_SIGN = String.raw`[\p{L}\p{N}_@#$]+|/\*|\S`;
const STANDARD = String.raw`\b[Ee]'(?:[^'\\]|\\[\s\S]|'')*'|'[^']*(?:''[^']*)*'|"[^"]*"|\x60[^\x60]*\x60|\[[\p{L}][\p{L}\p{N} ]*'[\p{L}\p{N} ]*\]`;
const BACKSLASHED = String.raw`(?:#|//)(?![>\-{]).*|(?<quote>"""|'''|["'\x60])(?:\\[\s\S]|[^\\])*?\k<quote>`;

/** Dialects disagree on where a string or a comment ends: MySQL, BigQuery and Snowflake read the second way. */
export const LEXERS: RegExp[] = [STANDARD, BACKSLASHED].map(
  (own) => new RegExp(`${COMMON}|${own}|${WORD_OR_SIGN}`, 'gu'),
);

function nameInPlaceOf(placeholder: string): string {
  return placeholder.replace(/^.*/, (line) => '_'.repeat(line.length)).replace(/\n[\s\S]*/, blank);
}

function semicolonInPlaceOf(text: string): string {
  return ';'.padEnd(text.length);
}

export interface Script {
  sql: string;
  /** Where a template stood, which may give any text at all. */
  templates: number[];
  /** Whether Jinja repeats or leaves out parts, so that even brackets need not pair up as written. */
  hasBlocks: boolean;
}

export function scriptOf(text: string): Script {
  const templates: number[] = [];
  let sql = text
    .replace(COPIED_ROWS, blank)
    .replace(JINJA_SILENT, blank)
    .replace(TEMPLATE_VALUE, (value, offset: number) => {
      templates.push(offset);
      return nameInPlaceOf(value);
    })
    .replace(PARAMETER, nameInPlaceOf)
    .replace(CLIENT_TERMINATOR, semicolonInPlaceOf)
    .replace(CLIENT_COMMAND, blank)
    .replace(DELIMITER, blank);
  for (const delimiter of new Set(text.matchAll(DELIMITER).map(([, own = ';']) => own)))
    sql = sql.replaceAll(delimiter, semicolonInPlaceOf);
  return { sql, templates, hasBlocks: /\{%[-+]?\s*[a-z]/.test(text) };
}

/** The tokens of each statement, less comments. */
export function* statementsOf(sql: string, lexer: RegExp): Generator<Lexeme[]> {
  const isComment = lexer === LEXERS[0] ? /^(--|\/\*[\s\S])/ : /^(--|\/\*[\s\S]|#.|\/\/)/;
  let tokens: Lexeme[] = [];
  for (const { 0: text, index: offset } of sql.matchAll(lexer)) {
    if (text !== ';') {
      if (!isComment.test(text)) tokens.push({ text, offset });
    } else if (tokens.length > 0) {
      yield tokens;
      tokens = [];
    }
  }
  if (tokens.length > 0) yield tokens;
}
