import { type DialectName, init, ParserError, validate } from '@guanmingchiu/sqlparser-ts';
import { Positions } from '../../positions.ts';

const DIALECTS: DialectName[] = [
  'generic',
  'postgresql',
  'mysql',
  'sqlite',
  'mssql',
  'bigquery',
  'snowflake',
  'duckdb',
];

await init();

export interface Fault {
  message: string;
  offset: number;
}

function faultIn(sql: string, dialect: DialectName): Fault | undefined {
  try {
    validate(sql, dialect);
    return undefined;
  } catch (error) {
    if (!(error instanceof ParserError)) throw error;
    const [place = '', line, column] = / at Line: (\d+), Column: (\d+)$/.exec(error.message) ?? [];
    const message = error.message.replace(place, '').replace(/^sql parser error: /, '');
    if (/found:? EOF$/.test(message)) return { message, offset: sql.length };
    // The parser's columns count code points.
    const lineStart = new Positions(sql).offsetAt(Number(line ?? 1));
    const width = Number(column ?? 1) - 1;
    const before = Array.from(sql.slice(lineStart, lineStart + 2 * width)).slice(0, width);
    return { message, offset: lineStart + before.join('').length };
  }
}

/** Undefined if any dialect takes the text. Otherwise the fault of the one that read furthest. */
export function findFault(sql: string): Fault | undefined {
  let furthest: Fault | undefined;
  for (const dialect of DIALECTS) {
    const fault = faultIn(sql, dialect);
    if (!fault) return undefined;
    if (!furthest || fault.offset > furthest.offset) furthest = fault;
  }
  return furthest;
}
