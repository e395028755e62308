import { parse, TomlError } from 'smol-toml';
import { Positions } from '../positions.ts';
import type { Report } from '../report.ts';

/**
 * The parser accepts 30 February and rolls it over into March. So an impossible date's month is changed to one in the
 * nineties, which the parser refuses, but only where the text really is a date.
 */
function exposeFalseDates(text: string): string {
  return text.replace(/\d{4}-(?:0[2469]|11)-(?:29|3[01])/g, (date) =>
    new Date(date).toISOString().startsWith(date) ? date : `${date.slice(0, 5)}9${date.slice(6)}`,
  );
}

export function check(text: string): Report {
  try {
    parse(exposeFalseDates(text), { integersAsBigInt: 'asNeeded' });
    return { errors: [] };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // After its first line, the message quotes the document.
    const reason = error.message.replace(/^Invalid TOML document: |\n.*/gs, '');
    const offset = new Positions(text).offsetAt(error.line, error.column);
    const isUnclosed = reason.startsWith('control characters') && text[offset] === '\n';
    return { errors: [{ message: isUnclosed ? 'The string is not closed on its line' : reason, offset }] };
  }
}
