import markdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { markMath } from './math.ts';

const parser = markdownIt().use(markMath);
const formulas = (text: string): string[] =>
  [...parser.render(text).matchAll(/class="math-(\w+)">(.*?)<\/span>/gs)].map(
    ([, kind, tex]) => `${kind} ${tex}`,
  );

test.each([
  ['$u*p*k$', ['inline u*p*k']],
  ['the $n$th of $a_1$, $b_1$', ['inline n', 'inline a_1', 'inline b_1']],
  ['so $ x = \\alpha $ holds', ['inline  x = \\alpha ']],
  ['$5 for each $x<y$', ['inline x&lt;y']],
  ['$\\$5$', ['inline \\$5']],
  ['$$a$$ and *more*\n\n$$b$$', ['display a', 'display b']],
  ['Sum:\n$$\na\n+ b\n=\nc\n$$\nDone', ['display \na\n+ b\n=\nc\n']],
  ['Let $$a\n$$\nbe\n$$\nb\n$$', ['display a\n', 'display \nb\n']],
  ['\\begin{align}\na \\\\\n- b\n\\end{align}', ['display \\begin{align}\na \\\\\n- b\n\\end{align}']],
  ['> $$\n> a\n> $$', ['display \na\n']],
])('%j has mathematics', (text, expected) => expect(formulas(text)).toEqual(expected));

test.each([
  '$5 and $6',
  'from $5-$6, or US$7 and US$8',
  '5$ or 6$',
  '$5 when n=1 and 6 $',
  '$HOME/$USER',
  '\\$a\\$',
  '`$a$`, and $5 for `b$`',
  '```\n$$a$$\n```',
  'Price: $$\n\nand the rest',
])('%j has none', (text) => expect(parser.render(text)).toBe(markdownIt().render(text)));
