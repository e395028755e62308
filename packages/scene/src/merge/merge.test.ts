import { expect, test } from 'vitest';
import { createNoteContentFromText, extractPlainTextFromNoteContent } from '../notes/content.ts';
import { applyOps } from '../patch/apply.ts';
import { rebasePatchOnScene } from '../patch/rebase.ts';
import { apartFrom, diffDrawings, mergeDrawings } from './drawings.ts';
import { mergeNotes } from './notes.ts';
import { TextHistory } from './text-history.ts';
import { caretAfter, mergeWords } from './words.ts';

test.each([
  ['typing at both ends of a word', 'Agenda', 'twAgenda', 'Agenda fo', 'twAgenda fo'],
  ['edits in several places', 'a b c d', 'A b c D', 'a b see d', 'A b see D'],
  ['typing in one place', 'Plan', 'Plan mine', 'Plan theirs', 'Plan theirs mine'],
  ['two rewordings', 'the cat sat', 'the cow sat', 'the dog sat', 'the dog cow sat'],
  ['a save that had arrived', 'Plan', 'Plan for May', 'Plan for', 'Plan for May'],
  ['the same deletion', 'a b c', 'a c', 'a c!', 'a c!'],
  ['typing inside what was deleted', 'keep old', 'keep', 'keep oNEWld', 'keepNEW'],
  ['the end of a word, and a new one', 'Plan fo', 'Plan for May', 'Plan fo theirs', 'Plan for May theirs'],
  ['a new word that begins like a deleted one', 'to be', 'to', 'to bake be', 'to bake'],
  ['a new word beside a deleted one', 'old end', 'end', 'old new end', ' new end'],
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
  const labelled = { ...box, boundElements: [{ id: 'label', type: 'text' }] };
  const edited = [labelled, { ...label, originalText: 'Gateway' }];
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

test.each([
  ['typing before it', 'b| c', 'a b c', 'a b| c'],
  ['typing at it', 'a|', 'a b', 'a| b'],
  ['a word that is finished at it', '😀 fo|', '😀 for May', '😀 for| May'],
  ['a deletion around it', 'a bb|b c', 'a c', 'a| c'],
])('a caret keeps its place after %s', (_, before, after, expected) => {
  expect(caretAfter(before.replace('|', ''), after, before.indexOf('|'))).toBe(expected.indexOf('|'));
});

const add = (element) => ({ op: 'add_element', element });
const move = (id, x, y) => ({ op: 'update_element', id, changes: { x, y } });
const edited = (scene, ...ops) => ({ ...applyOps(scene, ops).scene, background: 'white' });
const find = ({ elements }, id) => elements.find((one) => one.id === id);
const shapes = edited(
  { elements: [], appState: {}, files: {} },
  ...['a', 'b'].map((id, at) => add({ id, type: 'rectangle', x: 400 * at, y: 0, width: 200, height: 100 })),
);
const labelOn = (containerId, text) => add({ id: text, type: 'text', containerId, text });
const ARROW = add({ id: 'ab', type: 'arrow', start: { id: 'a' }, end: { id: 'b' } });
const placeOf = ({ x, y, width, height }) => [x, y, width, height].map(Math.round);

test.each([
  ['label', labelOn('b', 'API'), 'API'],
  ['arrow', ARROW, 'ab'],
])('a new %s follows a shape that the other side moved, and brings back one that it deleted', (_, op, id) => {
  const [tied, moved] = [edited(shapes, op), edited(shapes, move('b', 900, 700))];
  const deleted = edited(shapes, { op: 'delete_element', id: 'b' });
  const expected = placeOf(find(edited(tied, move('b', 900, 700)), id));
  const fromDraft = mergeDrawings(apartFrom(shapes, tied), apartFrom(tied, shapes), moved);
  for (const merged of [mergeDrawings(shapes, tied, moved), mergeDrawings(shapes, moved, tied), fromDraft])
    expect(placeOf(find(merged, id))).toEqual(expected);
  for (const merged of [mergeDrawings(shapes, tied, deleted), mergeDrawings(shapes, deleted, tied)])
    expect(diffDrawings(tied, merged)).toEqual([]);

  // The server leaves this merging to the editor, but lays out an agent's shorthand itself.
  const conflictsOn = (head, ops = diffDrawings(shapes, tied)) =>
    rebasePatchOnScene(shapes, head, { ops }).conflicts;
  expect(conflictsOn(moved)).toEqual([expect.stringContaining('"b" has been moved')]);
  expect(conflictsOn(deleted)).toEqual([expect.stringContaining('"b" has been deleted')]);
  expect(conflictsOn(moved, [op])).toEqual([]);
});

test('two new labels on one shape become one, which the shape lists', () => {
  const [mine, theirs] = ['Mine', 'Theirs'].map((text) => edited(shapes, labelOn('a', text)));
  expect(mergeDrawings(shapes, mine, theirs).elements).toMatchObject([
    { id: 'a', boundElements: [{ id: 'Theirs' }] },
    { id: 'b' },
    { id: 'Theirs', originalText: 'Theirs\nMine', y: 25, height: 50 },
  ]);
  expect(rebasePatchOnScene(shapes, theirs, { ops: diffDrawings(shapes, mine) }).ok).toBe(false);
});

test.each([
  ['a line below mine', 'Plan', 'Plan|mine', 'Plan|mine|theirs', 'Plan|theirs'],
  ['words on my line', 'Plan', 'Plan|mine', 'Plan|minetheirs', 'Plan|theirs'],
  ['words before mine', 'Plan', 'Plan mine', 'Plan more mine', 'Plan more'],
  ['a line in my new note', undefined, 'mine', 'mine|theirs', 'theirs'],
])('Undo leaves %s', (_, ...texts) => {
  const [start, mine, theirs, expected] = texts.map((text) => ({
    background: 'white',
    elements: text
      ? [{ id: 'n', type: 'note', noteContent: createNoteContentFromText(text.replaceAll('|', '\n')) }]
      : [],
  }));
  const words = ({ elements }) =>
    elements.map(({ noteContent }) => extractPlainTextFromNoteContent(noteContent));
  const history = new TextHistory();
  history.recordOthers(mine, theirs);
  history.recordOwn(start);
  expect(words(history.keepOthers(theirs, start))).toEqual(words(expected));
});
