import { convertRawElements } from '@scratchwork/scene';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { describeEdits } from './describe-edits.ts';
import { entriesOf } from './input.ts';

const [a, label, b] = convertRawElements([
  { type: 'rectangle', id: 'a', x: 0, y: 0, label: 'A' },
  { type: 'ellipse', id: 'b', x: 200, y: 0 },
]);
const changed = (element, changes) => ({ ...element, ...changes, version: element.version + 1 });

let edits;
let local;
let steps;
let app;
beforeEach(async () => {
  vi.resetModules();
  [edits, local] = [await import('./edits.ts'), await import('./local-copy.ts')];
  vi.useFakeTimers();
  steps = [];
  const record = (step) => async (params) => steps.push([step, params]) && {};
  app = { callServerTool: record('call'), updateModelContext: record('context'), sendLog: async () => {} };
  edits.setNames({ checkpointId: 'id1', diagramId: 'd1', workspace: 'w1' });
  local.setStorageKey('id1');
  edits.captureInitialElements([a, label, b]);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('the baseline is ignored; an edit is stored, saved and told after 2 s of quiet, without what was deleted', async () => {
  const storage = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => storage.get(key) ?? null,
    setItem: (key, value) => storage.set(key, value),
    removeItem: (key) => storage.delete(key),
  });
  edits.onEditorChange(app, [a, label, b]);
  await vi.advanceTimersByTimeAsync(5000);
  expect([steps, edits.getLatestEditedElements(), local.loadPersistedElements()]).toEqual([[], null, null]);

  edits.onEditorChange(app, [a, label, changed(b, { x: 1 })]);
  await vi.advanceTimersByTimeAsync(1999);
  edits.onEditorChange(app, [a, label, changed(b, { isDeleted: true })]);
  await vi.advanceTimersByTimeAsync(1999);
  expect([steps, edits.getLatestEditedElements()]).toEqual([[], [a, label]]);
  await vi.advanceTimersByTimeAsync(1);
  expect(steps).toEqual([
    [
      'call',
      {
        name: 'save_checkpoint',
        arguments: {
          id: 'id1',
          data: JSON.stringify({ elements: [a, label], files: {} }),
          base: JSON.stringify({ elements: [a, label, b] }),
        },
      },
    ],
    [
      'context',
      {
        content: [
          {
            type: 'text',
            text: expect.stringMatching(
              /edit_diagram with {"diagramId":"d1","workspace":"w1"}.*\nRemoved: b\.$/,
            ),
          },
        ],
      },
    ],
  ]);
  expect([[...storage.keys()], local.loadPersistedElements()]).toEqual([['excalidraw:id1'], [a, label]]);
});

test('with no storage it still saves; the model hears only of what shows, and of its undoing', async () => {
  vi.stubGlobal('localStorage', undefined);
  for (const [version, x] of [
    [2, 200.2],
    [3, 300],
    [4, 200],
  ]) {
    edits.onEditorChange(app, [a, label, { ...b, x, version }]);
    await edits.flushEdits(app);
  }
  expect(steps.map(([step]) => step)).toEqual(['call', 'call', 'context', 'call', 'context']);
  expect(steps.at(-1)[1].content[0].text).toContain('undid');
});

test('the merged diagram is taken after a save, unless the editor has opened again, and is not told as an edit', async () => {
  const [mine, theirs] = [changed(b, { x: 300 }), changed(a, { backgroundColor: 'red' })];
  const text = JSON.stringify({ elements: [theirs, label, mine] });
  app.callServerTool = async () => ({ content: [{ type: 'text', text }] });
  const show = vi.fn(({ elements }) => elements);
  edits.onEditorChange(app, [a, label, mine]);
  const overtaken = edits.takeMerged(app, show);
  edits.openEditor([a, label, mine], { cameras: [] });
  await overtaken;
  expect(show).not.toHaveBeenCalled();

  await edits.takeMerged(app, show);
  edits.openEditor(show.mock.results[0].value, { cameras: [] });
  edits.onEditorChange(app, [theirs, changed(label, { originalText: 'B' }), mine]);
  await edits.flushEdits(app);
  expect(steps.at(-1)[1].content[0].text.split('\n').slice(1)).toEqual([
    'Moved or resized: b to (300, 0) 100x100.',
    'Text changed: a to "B".',
  ]);
});

test('every kind of edit is described, rounded, and a label counts as its shape', () => {
  const added = convertRawElements([{ type: 'diamond', id: 'c', x: 9.6, y: 20, width: 300, label: 'New' }]);
  const current = [
    changed(a, { x: 4.4, width: 150, backgroundColor: 'red' }),
    changed(label, { originalText: 'B', fontSize: 28 }),
    ...added,
  ];
  expect(describeEdits([a, label, b], current).split('\n')).toEqual([
    'Added: diamond c "New" at (10, 20).',
    'Removed: b.',
    'Moved or resized: a to (4, 0) 150x100.',
    'Text changed: a to "B".',
    'Restyled: a backgroundColor red, label fontSize 28.',
  ]);
});

test('partial input loses its tail, unless that is a whole instruction', () => {
  const [line, erase] = [{ type: 'line' }, { type: 'delete', ids: 'ab' }];
  expect(entriesOf(JSON.stringify([line, line]), false)).toEqual([line]);
  expect(entriesOf(JSON.stringify([line, erase]), false)).toEqual([line, erase]);
  expect(entriesOf([line, erase], false)).toEqual([line]);
  expect(entriesOf([line, { type: 'blob' }, erase], true)).toEqual([line, erase]);
});
