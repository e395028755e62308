import { loadPrism } from '@ruby/prism';
import { Positions } from '../positions.ts';
import { byOffset, MAX_FINDINGS, type Report } from '../report.ts';

const parse = await loadPrism();

export function check(text: string): Report {
  const positions = new Positions(text);
  const errors = parse(text)
    .errors.slice(0, MAX_FINDINGS)
    .map(({ message, location }) => ({ message, offset: positions.offsetOfByte(location.startOffset) }));
  return { errors: errors.sort(byOffset) };
}
