import { expect, test } from 'vitest';
import { describeChange } from './describe-change.ts';

const numbered = (word) => Array.from({ length: 400_000 }, (_, n) => `${word} ${n}`).join('\n');

test('a small change is a unified diff', () => {
  expect(describeChange('a\nb\nc', 'a\nB\nc')).toBe('@@ -1,3 +1,3 @@\n a\n-b\n+B\n c');
  expect(describeChange('', 'new')).toBe('@@ -1,0 +1,1 @@\n+new');
  expect(describeChange('same', 'same')).toBe('');
});

test('a change deep in one huge line is shown with its surroundings', () => {
  const line = (word) => `${'x'.repeat(2_500_000)} sow in ${word} ${'y'.repeat(2_500_000)}`;
  const change = describeChange(line('March'), line('April'));
  expect(change).toMatch(/\n-…x+ sow in March y+…\n\+…x+ sow in April y+…$/);
  expect(change.length).toBeLessThan(1000);
});

test('huge texts with nothing in common give the start of each, and say that more differs', () => {
  const change = describeChange(numbered('old'), numbered('new'));
  expect(change).toContain('\n-old 0\n');
  expect(change).toContain('\n+new 0\n');
  expect(change).toContain('not shown');
  expect(change.length).toBeLessThan(4100);
});
