import { parse, TomlError } from 'smol-toml';
import { Positions } from '../positions.ts';
import type { Report } from '../report.ts';

export function check(text: string): Report {
  try {
    parse(text, { integersAsBigInt: 'asNeeded' });
    return { errors: [] };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // After its first line, the message quotes the document.
    const message = error.message.replace(/^Invalid TOML document: |\n.*/gs, '');
    return { errors: [{ message, offset: new Positions(text).offsetAt(error.line, error.column) }] };
  }
}
