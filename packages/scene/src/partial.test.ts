import { expect, test } from 'vitest';
import { excludeIncompleteLastItem, parsePartialElements } from './partial.ts';

test('wherever the text is cut, the complete items so far come back, so their count never falls', () => {
  const items = [
    { text: '}]"\\' },
    {
      label: { text: '{[' },
      points: [
        [0, 0],
        [1, 1],
      ],
    },
    { id: 'c' },
  ];
  const text = ` ${JSON.stringify(items, null, 1)}`;
  const counts = Array.from({ length: text.length + 1 }, (_, length) => {
    const found = parsePartialElements(text.slice(0, length));
    expect(found).toEqual(items.slice(0, found.length));
    return found.length;
  });
  expect(counts).toEqual(counts.toSorted((a, b) => a - b));
  expect(new Set(counts)).toEqual(new Set([0, 1, 2, 3]));
});

test('what does not start as an array gives nothing, and a broken item ends the list', () => {
  for (const text of [undefined, '', '{"a":[{}]}', 'x[{}]']) expect(parsePartialElements(text)).toEqual([]);
  expect(parsePartialElements('[{"a":1},{oops},{"b":2}]')).toEqual([{ a: 1 }]);
});

test('excludeIncompleteLastItem drops the last', () => {
  expect([[], [1], [1, 2, 3]].map(excludeIncompleteLastItem)).toEqual([[], [], [1, 2]]);
});
