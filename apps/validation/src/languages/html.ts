import { parse } from 'parse5';
import type { Problem, Report } from '../report.ts';

export function check(text: string): Report {
  const errors: Problem[] = [];
  parse(text, {
    onParseError({ code, startOffset }) {
      if (code !== 'missing-doctype')
        errors.push({ message: code.replaceAll('-', ' '), offset: startOffset });
    },
  });
  return { errors };
}
