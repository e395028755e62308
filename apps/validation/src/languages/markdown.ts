import { quote } from '@scratchwork/contracts';
import MarkdownIt, { type Token } from 'markdown-it';
import { Positions } from '../positions.ts';
import type { Problem, Report } from '../report.ts';

const markdown = new MarkdownIt({ html: true });

export function check(text: string): Report {
  const positions = new Positions(text);
  const errors: Problem[] = [];
  for (const token of markdown.parse(text, {}) as Token[]) {
    const [first = 0, end = 0] = token.map ?? [];
    if (
      token.type === 'fence' &&
      end - first < token.content.replace(/[^\n]$/, '\n').split('\n').length + 1
    ) {
      errors.push({
        message: `The code fence ${quote(token.markup)} is never closed`,
        offset: positions.offsetAt(first + 1),
      });
    }
  }
  return { errors };
}
