import { expect, test } from 'vitest';
import { findLinks, pathFrom } from './links.ts';

const brief = (text: string): string[] =>
  findLinks(text).map(({ syntax, isEmbed, target, heading, label }) =>
    [isEmbed ? `${syntax} embed` : syntax, target, heading, label].join(';').replace(/;+$/, ''),
  );

test.each<[string, string[]]>([
  ['[[Plan]] and [[ Plan # Goals | the goals ]]', ['wiki;Plan', 'wiki;Plan;Goals;the goals']],
  ['[[#Goals]] [[Plan#Goals#Q1]] [[]] [[ ]] [[|x]]', ['wiki;;Goals', 'wiki;Plan;Q1']],
  ['![[chart.png|300]]', ['wiki embed;chart.png;;300']],
  ['| a |\n|---|\n| [[Plan\\|it]] |', ['wiki;Plan;;it']],
  ['[a](../ops/Run%20book.md#x) [b](<a b.md>)', ['markdown;../ops/Run book.md;x', 'markdown;a b.md']],
  [
    '[a][r] [b](100%.md) [c](é.md)\n\n[r]: x.ipynb',
    ['markdown;x.ipynb', 'markdown;100%.md', 'markdown;é.md'],
  ],
  ['[![x](../img/a.png?raw=1)](b.md)', ['markdown;b.md', 'markdown embed;../img/a.png']],
  ['<p><img width=3 src="a b.png"></p>\n\nx <a href=b.md>b</a>', ['markdown embed;a b.png', 'markdown;b.md']],
  ['[used elsewhere]: x.md\n\n[^1]: Footnote\n\n[//]: # (Comment)', ['markdown;x.md']],
  [
    'a[^1] b[^2]\n\n[^1]: [[Source]]\n[^2]: Ibid.\n[^3]: See\n    [it](c.md)',
    ['wiki;Source', 'markdown;c.md'],
  ],
  ['> - [[Quoted]]', ['wiki;Quoted']],
  ['[a](https://a.example/b.md) [b](//a.example) [c](mailto:a@a.example) [[1]](https://a.example) [d]()', []],
  ['`[[a]]` \\[[b]] $x[[1]]$ <!-- [[c]] <img src="c.png"> -->\n\n```\n[[d]]\n```\n\n    [e](e.md)', []],
])('the links of %j', (text, links) => {
  expect(brief(text)).toEqual(links);
});

test('a relative path starts from its folder, and cannot leave the top', () => {
  expect(pathFrom('a/b', '../c/./d.md')).toBe('a/c/d.md');
  expect(pathFrom('a/b', '/d.md')).toBe('d.md');
  expect(pathFrom('', 'd.md')).toBe('d.md');
  expect(pathFrom('a', '../../d.md')).toBeUndefined();
});
