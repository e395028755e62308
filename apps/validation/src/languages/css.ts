import { transform } from 'lightningcss';
import { Positions } from '../positions.ts';
import type { Report } from '../report.ts';

export function check(text: string): Report {
  const positions = new Positions(text);
  const { warnings } = transform({ filename: 'cell.css', code: Buffer.from(text), errorRecovery: true });
  return {
    errors: warnings.map(({ message, loc }) => ({
      message,
      offset: positions.offsetAt(loc.line, loc.column),
    })),
  };
}
