import { createNoteContentFromText, extractPlainTextFromNoteContent } from '@scratchwork/scene';
import { expect, test } from 'vitest';
import { mergeDrawings } from './merge.ts';
import { mergeNotes } from './merge-note.ts';
import { mergeWords } from './merge-text.ts';

test.each([
  ['typing at both ends of a word', 'Agenda', 'twAgenda', 'Agenda fo', 'twAgenda fo'],
  ['edits in several places', 'a b c d', 'A b c D', 'a b see d', 'A b see D'],
  ['typing in one place', 'Plan', 'Plan mine', 'Plan theirs', 'Plan theirs mine'],
  ['two rewordings', 'the cat sat', 'the cow sat', 'the dog sat', 'the dog cow sat'],
  ['a save that had arrived', 'Plan', 'Plan for May', 'Plan for', 'Plan for May'],
  ['the same deletion', 'a b c', 'a c', 'a c!', 'a c!'],
  ['typing inside what was deleted', 'keep old', 'keep', 'keep oNEWld', 'keepNEW'],
  ['emoji that share half their code', '😀', '😁', '😂', '😂 😁'],
])('texts merge: %s', (_, base, mine, theirs, merged) => {
  expect(mergeWords(base, mine, theirs)).toBe(merged);
});

test('a text too long to compare still keeps both sides', () => {
  const base = 'word '.repeat(5000);
  expect(mergeWords(base, `first ${base}last`, `${base}theirs `)).toMatch(
    /^first (word ){5000}.*(theirs last|last.*theirs)/,
  );
});

test.each([
  ['a line above one that is edited', 'milk', 'eggs|milk', 'milk 2l', 'eggs|milk 2l'],
  ['a line above, and both edit', 'buy milk', 'eggs|do buy milk', 'buy milk 2l', 'eggs|do buy milk 2l'],
  ['new lines in one place', 'a', 'a|mine', 'a|theirs', 'a|theirs|mine'],
  ['a deletion beside an edit', 'a|b|c', 'a|c', 'a|b|c!', 'a|c!'],
  ['a deletion of what is edited', 'a|b', 'a', 'a|b!', 'a|b!'],
  ['each deleting the other half', 'a|b', 'a', 'b', ''],
])('notes merge: %s', (_, ...lines) => {
  const [base, mine, theirs, expected] = lines.map((text) =>
    createNoteContentFromText(text.replaceAll('|', '\n')),
  );
  const merged = mergeNotes(base, mine, theirs);
  expect(extractPlainTextFromNoteContent(merged)).toBe(extractPlainTextFromNoteContent(expected));
  expect(JSON.parse(merged)).toHaveLength(JSON.parse(expected).length);
});

const box = { id: 'box', type: 'rectangle', index: 'a0', x: 0, strokeColor: 'black' };
const label = { id: 'label', type: 'text', index: 'a1', containerId: 'box', originalText: 'API' };
const merge = (...sides) =>
  mergeDrawings(...sides.map((elements) => ({ elements, background: 'white' }))).elements;

test('each side keeps the fields that it changed, and mine wins a tie', () => {
  expect(merge([box], [{ ...box, x: 1 }], [{ ...box, x: 2, strokeColor: 'red' }])).toEqual([
    { ...box, x: 1, strokeColor: 'red' },
  ]);
});

test('a deletion stands, unless the other side edited the shape or its label', () => {
  const edited = [box, { ...label, originalText: 'Gateway' }];
  expect(merge([box, label], [box, label], [])).toEqual([]);
  expect(merge([box], [], [{ ...box, boundElements: [{ id: 'arrow' }] }])).toEqual([]);
  expect(merge([box, label], edited, [])).toEqual(edited);
  expect(merge([box, label], [], edited)).toEqual(edited);
});

test('a line that both sides reshaped is one of the two, never a mix', () => {
  const line = {
    id: 'line',
    type: 'line',
    x: 0,
    points: [
      [0, 0],
      [5, 5],
    ],
  };
  const mine = {
    ...line,
    points: [
      [0, 0],
      [9, 9],
    ],
  };
  expect(
    merge(
      [line],
      [mine],
      [
        {
          ...line,
          x: 3,
          points: [
            [0, 0],
            [2, 5],
          ],
        },
      ],
    ),
  ).toEqual([mine]);
});
