import { nearest, quote } from '@scratchwork/contracts';
import type { Lexeme } from '../brackets.ts';
import { type Fault, findFault } from './parser.ts';

// No parser knows all of every dialect, so a parse error alone proves nothing. This file looks for signs of a real
// mistake.

const words = (list: string): string[] => list.trim().split(/\s+/);

/** What a statement starts with, in any dialect or procedural language. */
export const VERBS: ReadonlySet<string> = new Set(
  words(`
  ABORT ALTER ANALYSE ANALYZE ASSERT ATTACH AUDIT BACKUP BEGIN BINLOG BREAK BULK CACHE CALL CASE CHANGE CHECK CHECKPOINT
  CHECKSUM CLONE CLOSE CLUSTER COMMENT COMMIT CONNECT CONTINUE COPY CREATE DBCC DEALLOCATE DECLARE DELETE DENY DESC
  DESCRIBE DETACH DISABLE DISCARD DO DROP ELSE ELSEIF ELSIF ENABLE END EXCEPTION EXEC EXECUTE EXIT EXPLAIN EXPORT FETCH
  FLUSH FOR FORCE FROM GET GOTO GRANT HANDLER HELP IF IMPORT INSERT INSTALL ITERATE KILL LEAVE LET LIST LISTEN LOAD LOCK
  LOOP LS MERGE MOVE MSCK NOTIFY OPEN OPTIMIZE PERFORM PIVOT PRAGMA PREPARE PRINT PURGE PUT RAISE RAISERROR REASSIGN
  RECONFIGURE REFRESH REINDEX RELEASE REMOVE RENAME REPAIR REPEAT REPLACE RESET RESIGNAL RESTART RESTORE RETURN REVERT
  REVOKE RM ROLLBACK SAVE SAVEPOINT SECURITY SELECT SET SHOW SHUTDOWN SIGNAL SOURCE START STOP SUMMARIZE SYSTEM TABLE THROW
  TRUNCATE UNCACHE UNDROP UNINSTALL UNLISTEN UNLOAD UNLOCK UNPIVOT UNSET UNTIL UPDATE UPSERT USE VACUUM VALUES WAITFOR
  WHEN WHILE WITH XA`),
);
const CLAUSES = words('SELECT FROM WHERE GROUP ORDER HAVING JOIN ON AND OR THEN ELSE UNION');
const KEYWORDS = [
  ...CLAUSES,
  ...words(`LIMIT INTO VALUES TABLE INDEX VIEW INNER LEFT RIGHT OUTER DISTINCT BETWEEN LIKE WHEN NULL PRIMARY FOREIGN
  REFERENCES DEFAULT UNIQUE EXISTS COLUMN CONSTRAINT PARTITION RETURNING DESC`),
];
/** The parser knows every use of these words and signs. */
const PLAIN_VOCABULARY: ReadonlySet<string> = new Set([
  // Dialects have uses of their own for these three.
  ...KEYWORDS.filter((word) => !['TABLE', 'PARTITION', 'EXISTS'].includes(word)),
  ...words(`AS BY IN IS NOT CASE END ASC WITH ALL SET INSERT UPDATE DELETE CREATE KEY TRUE FALSE OVER CROSS FULL OFFSET INT
  INTEGER BIGINT TEXT VARCHAR REAL BOOLEAN DATE TIMESTAMP ( ) , . = < > + - * /`),
]);
/** The parser may step back before it reports, so the cause can stand well after its place. */
const SURROUNDINGS = { before: 4, after: 40 };
/** The statements that the parser knows nearly all forms of. */
const EVERYDAY =
  /^(\(|SELECT|WITH|INSERT|UPDATE(?! STATISTICS)|DELETE|(CREATE|ALTER|DROP) (OR REPLACE |UNIQUE |TEMP\w* )?(TABLE|VIEW|INDEX)\b)/;
/** Keywords that never stand without the next. */
const PAIRS = new Map([
  ['ORDER', 'BY'],
  ['GROUP', 'BY'],
  ['PRIMARY', 'KEY'],
  ['FOREIGN', 'KEY'],
]);

export interface Statement {
  sql: string;
  /** Their offsets are within `sql`. */
  tokens: Lexeme[];
}

const upper = (token: Lexeme | undefined): string => token?.text.toUpperCase() ?? '';

function misspeltKeyword({ sql }: Statement, suspects: Lexeme[], fault: Fault): Fault | undefined {
  for (const { text, offset } of suspects.filter((token) => /^[a-z]{4,}$/i.test(token.text))) {
    const keyword = nearest(text, KEYWORDS) ?? '';
    const isTypo = Math.abs(keyword.length - text.length) <= 1 && keyword !== text.toUpperCase();
    if (!isTypo) continue;
    const next = findFault(`${sql.slice(0, offset)}${keyword}${sql.slice(offset + text.length)}`);
    if (!next || sql.slice(fault.offset, next.offset).trim().includes('\n'))
      return { message: `Unexpected ${quote(text)}; did you mean ${keyword}?`, offset };
  }
  return undefined;
}

/** Whether two neighbours may be a construct that the parser lacks, such as `MODEL name`. */
function mayBelongTogether({ sql, tokens: [verb] }: Statement, left: Lexeme, right: Lexeme): boolean {
  const hasCapitalKeywords = verb?.text === upper(verb);
  const mayBeKeyword = ({ text }: Lexeme): boolean =>
    /^[a-z_]{2,}$/i.test(text)
      ? !hasCapitalKeywords || text === text.toUpperCase()
      : /^[^\p{L}\p{N}'"`)]/u.test(text);
  const areOnOneLine = !sql.slice(left.offset, right.offset).includes('\n');
  return areOnOneLine ? mayBeKeyword(left) || mayBeKeyword(right) : hasCapitalKeywords && mayBeKeyword(right);
}

/** An item that follows another is first taken for its alias, so the parser stumbles a little later. */
function missingComma(statement: Statement, at: number): Fault | undefined {
  const { sql, tokens } = statement;
  for (const place of [at, at - 1, at - 2]) {
    const [left, right] = [tokens[place - 1], tokens[place]];
    if (!left || !right || mayBelongTogether(statement, left, right)) continue;
    if (!findFault(`${sql.slice(0, right.offset)},${sql.slice(right.offset)}`))
      return { message: `Expected "," before ${quote(right.text)}`, offset: right.offset };
  }
  return undefined;
}

function missingPartner({ tokens }: Statement, at: number): Fault | undefined {
  for (const place of [at - 1, at]) {
    const [before, word, next] = [place - 1, place, place + 1].map((index) => upper(tokens[index]));
    const partner = PAIRS.get(word ?? '');
    // As in `WITHIN GROUP (…)` and SQL Server's `ON PRIMARY`, or as a name.
    const standsAlone = /^(WITHIN|ON|TO|\.)$/.test(before ?? '') || next === 'SIBLINGS';
    if (partner && next !== partner && !standsAlone)
      return { message: `Expected ${partner} after ${word}`, offset: tokens[place]?.offset ?? 0 };
  }
  const count = (word: string): number => tokens.filter((token) => upper(token) === word).length;
  const open =
    count('CASE') > count('END') && tokens.slice(0, at + 1).findLast((one) => upper(one) === 'CASE');
  return open ? { message: 'This CASE has no END', offset: open.offset } : undefined;
}

/** Whether only names, literals and plain keywords surround the fault, which leaves no room for a dialect's own form. */
function isAmidPlainSql({ tokens }: Statement, at: number): boolean {
  const hasCapitalKeywords = tokens[0]?.text === upper(tokens[0]);
  const from = Math.max(0, at - SURROUNDINGS.before);
  return tokens.slice(from, at + SURROUNDINGS.after).every(({ text, offset }, index) => {
    if (PLAIN_VOCABULARY.has(text.toUpperCase()) || /^(\d+$|['"`].)/s.test(text)) return true;
    if (!/^\p{L}[\p{L}\p{N}_]*$/u.test(text)) return false;
    const [left, right] = [tokens[from + index - 1], tokens[from + index + 1]];
    const isCalled = right?.text === '(' && right.offset === offset + text.length && from + index > at;
    const standsAsName =
      left?.text === '.' || right?.text === '.' || upper(left) === 'AS' || text.length === 1;
    return isCalled || standsAsName || (hasCapitalKeywords && text !== text.toUpperCase());
  });
}

/** Whether the parser stopped at the skeleton that all dialects share. */
function breaksStructure({ message }: Fault, before: string, here: string): boolean {
  // DuckDB has `LIMIT 10%`.
  if (here === '') return before !== '%';
  const isStructure = (text: string): boolean => text === ',' || CLAUSES.includes(text);
  const lacksOperand =
    (isStructure(here) || here === ')') && (isStructure(before) || /^[=<>+]$/.test(before));
  const isOutOfOrder = /^(WHERE|HAVING)$/.test(here) && message.includes('end of statement');
  const lacksKeyword = here !== ',' && /^Expected: (END|THEN|SET|BY|AND),/.test(message);
  return lacksOperand || isOutOfOrder || lacksKeyword;
}

/**
 * The fault as a certain error, or undefined if it may be a form that the parser lacks. `isWhole` is false where a
 * template or a routine around it may supply what the statement lacks.
 */
export function asTypo(statement: Statement, fault: Fault, isWhole: boolean): Fault | undefined {
  const { tokens } = statement;
  const found = tokens.findIndex(({ offset }) => offset >= fault.offset);
  const at = found < 0 ? tokens.length : found;
  const misspelt = misspeltKeyword(statement, tokens.slice(Math.max(1, at - 2), at + 1).reverse(), fault);
  if (misspelt || !isWhole || !EVERYDAY.test(tokens.slice(0, 5).map(upper).join(' '))) return misspelt;
  if (breaksStructure(fault, upper(tokens[at - 1]), upper(tokens[at])))
    return { ...fault, message: fault.message.replace(/EOF$/, 'the end of the statement') };
  const typo = missingPartner(statement, at) ?? missingComma(statement, at);
  // MySQL updates several tables at once, and the parser has a limit on depth.
  const isKnownGap = /^Expected: SET, found: ,|^recursion limit/.test(fault.message);
  return typo ?? (!isKnownGap && isAmidPlainSql(statement, at) ? fault : undefined);
}
