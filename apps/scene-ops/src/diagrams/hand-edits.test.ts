import { applyScenePatch, findProblems, HandEdits, mergeDrawings } from '@scratchwork/scene';
import { describe, expect, test } from 'vitest';
import { drawMermaid } from './mermaid-source.ts';

const FLOW = 'flowchart LR\nweb --> api\nsubgraph back[Backend]\napi --> db[(Store)]\nend';
const TABLES = 'erDiagram\nUSER ||--o{ ORDER : places\nUSER { int id }\nORDER { int total }';
const TALK = 'sequenceDiagram\nA->>B: ask\nloop daily\nB->>C: look up\nend\nNote right of C: slow';
const ROW = 'flowchart LR; a[Alpha] --> b[Beta]; b --> c[Gamma]';

const draw = async (source: string) => (await drawMermaid(source)).content.elements;
const find = (elements, id: string) => elements.find((element) => element.id === id);
const update = (id: string, changes: object) => ({ op: 'update_element', id, changes });
const add = (element: object) => ({ op: 'add_element', element });
const patched = (elements, ...ops) =>
  applyScenePatch({ elements, appState: {}, files: {} }, { ops }).scene.elements;
const seen = (elements) =>
  elements.map(({ id, x, y, width, height, containerId, originalText, backgroundColor, strokeColor }) => [
    id,
    containerId ? [] : [x, y, width, height].map(Math.round),
    [originalText, backgroundColor, strokeColor],
  ]);

/** As the editor does it: to a shape, its group and its label, and to nothing else. */
const byHand = (elements, id: string, change: (element) => object) =>
  elements.map((one) =>
    [one.id, one.containerId, ...one.groupIds].includes(id) ? { ...one, ...change(one) } : one,
  );
const dragged = (elements, id: string, dx: number, dy: number) =>
  byHand(elements, id, ({ x, y }) => ({ x: x + dx, y: y + dy }));

describe.each([
  ['a table', TABLES, 'ORDER'],
  ['a participant', TALK, 'C'],
  ['a subgraph', FLOW, 'back'],
  ['a cylinder', FLOW, 'db'],
])('dragging %s', (_name, source, id) => {
  test('gives what the op gives, once, and Undo and Redo repeat it exactly', async () => {
    const first = await draw(source);
    const edits = new HandEdits(first);
    const { x, y } = find(first, id);
    const done = edits.complete(dragged(first, id, 260, 12));
    expect(seen(done)).toEqual(seen(patched(first, update(id, { x: x + 260, y: y + 12 }))));
    expect(edits.complete(done).filter((element, at) => element !== done[at])).toEqual([]);
    const undone = edits.complete(
      byHand(done, id, (one) => ({ x: find(first, one.id).x, y: find(first, one.id).y })),
    );
    expect(seen(undone)).toEqual(seen(first));
    expect(seen(edits.complete(dragged(undone, id, 260, 12)))).toEqual(seen(done));
  });

  test('along with all else, or by someone else, moves nothing more', async () => {
    const first = await draw(source);
    const all = first.map((one) => ({ ...one, x: one.x + 50, y: one.y + 70 }));
    expect(seen(new HandEdits(first).complete(all))).toEqual(seen(all));
    const [edits, theirs] = [new HandEdits(first), dragged(first, id, 260, 12)];
    edits.accept(first, theirs);
    expect(edits.complete(theirs)).toEqual(theirs);
  });
});

test('a box that was drawn by hand takes nothing along', () => {
  const first = patched(
    [],
    add({ id: 'zone', type: 'rectangle', x: 0, y: 0, width: 400, height: 300, label: 'Zone' }),
    add({ id: 'a', type: 'rectangle', x: 20, y: 20 }),
  );
  expect(find(new HandEdits(first).complete(dragged(first, 'zone', 500, 0)), 'a')).toBe(find(first, 'a'));
});

test('undoing the drag of a subgraph leaves the node that it had come to lie under', async () => {
  const first = patched(await draw(FLOW), update('web', { x: 250, y: 640, width: 60, height: 30 }));
  const edits = new HandEdits(first);
  const done = edits.complete(dragged(first, 'back', 0, 600));
  expect(seen(edits.complete(dragged(done, 'back', 0, -600)))).toEqual(seen(first));
});

test.each([
  ['a cylinder', FLOW, 'db'],
  ['a participant', TALK, 'B'],
])('recolouring %s gives what the op gives', async (_name, source, id) => {
  const first = await draw(source);
  const red = { backgroundColor: '#ffc9c9' };
  const filled = byHand(first, id, ({ type }) => (type === 'text' ? {} : red));
  expect(seen(new HandEdits(first).complete(filled))).toEqual(seen(patched(first, update(id, red))));
});

test('a cylinder that has lost its fill can be filled again', async () => {
  const bare = patched(await draw(FLOW), update('db_body', { backgroundColor: 'transparent' }));
  const filled = patched(bare, update('db', { backgroundColor: 'red' }));
  expect(['db_body', 'db_rim', 'db'].map((id) => find(filled, id).backgroundColor)).toEqual([
    'red',
    'transparent',
    'transparent',
  ]);
});

test.each(['B_label', 'B_foot_label'])('retyping %s renames both boxes, until it is undone', async (id) => {
  const first = await draw(TALK);
  const edits = new HandEdits(first);
  const typed = (elements, text) => byHand(elements, id, () => ({ text, originalText: text }));
  const done = edits.complete(typed(first, 'Authentication'));
  expect(['B_label', 'B_foot_label'].map((one) => find(done, one).text)).toEqual(
    Array(2).fill('Authentication'),
  );
  expect(find(done, 'B_foot').width).toBe(find(done, 'B').width);
  expect(seen(edits.complete(typed(done, 'B')))).toEqual(seen(first));
});

test('an arrow that a drag lays across a shape is routed again, unless a person has shaped it', async () => {
  const first = patched(
    await draw(ROW),
    update('c', { y: 300 }),
    add({ id: 'ac', type: 'arrow', start: { id: 'a' }, end: { id: 'c' } }),
  );
  const crossings = (elements) => {
    const points = [
      [0, 0],
      [find(first, 'c').x - find(first, 'ac').x - 4, find(first, 'b').y + 10 - find(first, 'ac').y],
    ];
    const moved = dragged(elements, 'c', 0, find(first, 'b').y - 300);
    const done = new HandEdits(elements).complete(
      byHand(moved, 'ac', () => ({ points, width: points[1][0] })),
    );
    return findProblems(done).map(({ ids }) => ids);
  };
  expect(crossings(first)).toEqual([]);
  expect(crossings(byHand(first, 'ac', () => ({ roundness: { type: 2 } })))).toEqual([['ac', 'b']]);
});

test('a deleted shape that comes back for its new label is tied to its arrows again', async () => {
  const base = await draw(ROW);
  const mine = patched(base, update('b', { label: 'Kept' }));
  const theirs = patched(patched(base, update('b', { y: 200 }), update('c', { y: -150 })), {
    op: 'delete_element',
    id: 'b',
  });
  const { elements } = mergeDrawings(
    ...[base, mine, theirs].map((all) => ({ elements: all, background: '' })),
  );
  expect([
    find(elements, 'a_to_b').endBinding.elementId,
    find(elements, 'b_to_c').startBinding.elementId,
  ]).toEqual(['b', 'b']);
  expect(findProblems(elements)).toEqual([]);
});
