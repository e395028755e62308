import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { replaceText } from './text-edits.ts';

const replaceAll = (text, old_string) =>
  replaceText(text, { old_string, new_string: '-', replace_all: true }, () => {});

test('replace_all gives what replaceAll does', async () => {
  const word = (minLength, maxLength) => fc.string({ unit: fc.constantFrom('a', 'b'), minLength, maxLength });
  const property = fc.property(word(0, 12), word(1, 6), word(0, 12), (before, wanted, after) => {
    const text = before + wanted + after;
    expect(replaceAll(text, wanted)).toBe(text.replaceAll(wanted, '-'));
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

// A quadratic search would need most of an hour.
test('a long near miss in repetitive text is answered', () => {
  expect(() => replaceAll('a'.repeat(5_000_000), `ab${'a'.repeat(1_000_000)}`)).toThrow('matches 0 times');
});
