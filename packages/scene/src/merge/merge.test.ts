import { expect, test } from 'vitest';
import { createNoteContentFromText, extractPlainTextFromNoteContent } from '../notes/content.ts';
import { mergeDrawings } from './drawings.ts';
import { mergeNotes } from './notes.ts';
import { mergeWords } from './words.ts';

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

const run = (text, styles = {}) => ({ type: 'text', text, styles });
const linked = (...content) => ({ type: 'link', href: 'https://example.com', content });
const [bold, italic] = [{ bold: true }, { italic: true }];

test.each([
  [
    'styling beside typing',
    [run('hello big world')],
    [run('hello '), run('big', bold), run(' world')],
    [run('hello big world!')],
    [run('hello '), run('big', bold), run(' world!')],
  ],
  [
    'styles that overlap',
    [run('a b c')],
    [run('a b', bold), run(' c')],
    [run('a '), run('b c', italic)],
    [run('a ', bold), run('b', { ...bold, ...italic }), run(' c', italic)],
  ],
  [
    'a style taken off, and typing in another',
    [run('one', bold), run(' two', italic)],
    [run('one'), run(' two', italic)],
    [run('one', bold), run(' two 😀', italic)],
    [run('one'), run(' two 😀', italic)],
  ],
  [
    'a new link, and a word made bold within it',
    [run('see the plan')],
    [run('see '), linked(run('the plan'))],
    [run('Do see the '), run('plan', bold)],
    [run('Do see '), linked(run('the '), run('plan', bold))],
  ],
])("a paragraph's looks merge: %s", (_, base, mine, theirs, expected) => {
  const notes = [base, mine, theirs].map((content) => JSON.stringify([{ type: 'paragraph', content }]));
  expect(JSON.parse(mergeNotes(...notes))[0].content).toEqual(expected);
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

test('a label that one side wrapped anew shows the words that the other wrote', () => {
  const was = { ...label, text: 'the API', originalText: 'the API', width: 70 };
  const wrapped = { ...was, text: 'the\nAPI', width: 30, x: 5 };
  const reworded = { ...was, text: 'Gateway', originalText: 'Gateway', width: 72 };
  expect(merge([was], [wrapped], [reworded])).toEqual([{ ...reworded, x: 5 }]);
  expect(merge([was], [reworded], [wrapped])).toEqual([{ ...reworded, x: 5 }]);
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
