import { parseSync } from 'oxc-parser';
import type { Report } from '../report.ts';

export function check(text: string, language: string): Report {
  const { errors } = parseSync(`cell.${language}`, text, {
    showSemanticErrors: true,
    sourceType: 'unambiguous',
  });
  return { errors: errors.map(({ message, labels }) => ({ message, offset: labels[0]?.start })) };
}
