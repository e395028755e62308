import { applyScenePatch, encloses, findProblems, notesAsRectangles } from '@scratchwork/scene';
import { describe, expect, test } from 'vitest';
import { type Content, changesBetween, EMPTY } from '../scenes/content/changes.ts';
import { drawMermaid, mermaidOf } from './mermaid-source.ts';

const FLOW = 'flowchart LR\nweb[Web] -->|calls| api[API]\nsubgraph back[Backend]\napi --> db[Store]\nend\n';
const TABLES = 'erDiagram\nUSER ||--o{ ORDER : places\nUSER { int id }\nORDER { int total }\n';
const TALK = 'sequenceDiagram\nA->>B: ask\nB->>C: look up\nNote right of C: slow\nB-->>A: answer\n';

const draw = async (source: string, current?: Content) => (await drawMermaid(source, current)).content;
const find = ({ elements }: Content, id: string) => elements.find((element) => element.id === id);
const saying = (content: Content, words: string) =>
  find(content, content.elements.find(({ originalText }) => originalText === words)?.containerId);
const problemsIn = ({ elements }: Content) => findProblems(notesAsRectangles(elements));
const update = (id: string, changes: object) => ({ op: 'update_element', id, changes });
const add = (element: object) => ({ op: 'add_element', element });
const edited = (content: Content, ...ops): Content => applyScenePatch(content, { ops }).scene;

describe('a flowchart that a person has worked on', async () => {
  const first = await draw(FLOW);
  const mine = edited(
    first,
    update('web', { x: 0, y: 400, backgroundColor: '#ffc9c9' }),
    update('db', { label: 'Orders' }),
    add({ id: 'why', type: 'note', x: 700, y: 400, text: 'Why?' }),
    add({ id: 'pointer', type: 'arrow', start: { id: 'why' }, end: { id: 'db' } }),
  );

  test('has its source, and counts as edited only when something visible has changed', () => {
    const opened = first.elements.map((one) => ({
      ...one,
      version: 7,
      ...(one.containerId && { x: one.x + 2, width: one.width - 4 }),
    }));
    expect(mermaidOf({ ...first, elements: opened })).toEqual({ source: FLOW, isEdited: false });
    expect(mermaidOf(mine)).toEqual({ source: FLOW, isEdited: true });
    expect([mermaidOf(EMPTY), mermaidOf({ ...first, appState: { mermaid: 3 } })]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test('is not changed by the same source', async () => {
    expect(changesBetween(mine, await draw(FLOW, mine))).toMatchObject({ elements: [], removed: [] });
  });

  test('keeps their work through later sources, which add nodes and styles', async () => {
    const source = `${FLOW.replace('\nend', '\napi --> cache\nend')}style web fill:#000\nstyle api fill:#b2f2bb\n`;
    const next = await draw(`${source}web --> cdn`, await draw(source, mine));
    expect(find(next, 'web')).toMatchObject({ y: 400, backgroundColor: '#ffc9c9' });
    expect(find(next, 'api').backgroundColor).toBe('#b2f2bb');
    for (const id of ['web_label', 'db', 'db_label', 'why', 'pointer'])
      expect(find(next, id)).toBe(find(mine, id));
    expect(['cache', 'cdn'].map((id) => encloses(find(next, 'back'), find(next, id)))).toEqual([true, false]);
    expect([problemsIn(next), mermaidOf(next).isEdited]).toEqual([[], false]);
  });

  test('loses the nodes that the source drops, but none of the words that they typed', async () => {
    const next = await draw('flowchart LR\nweb[Web] --> api[API]', mine);
    expect(['db', 'back', 'api_to_db'].filter((id) => find(next, id))).toEqual([]);
    expect(find(next, 'pointer')).toMatchObject({ startBinding: { elementId: 'why' }, endBinding: null });
    expect(find(next, 'db_label')).toMatchObject({ originalText: 'Orders', containerId: null });
  });

  test('takes in a shape that they added once the source names it, unless its words differ', async () => {
    const shapes = ['Cache', 'Mine'].map((label, at) => add({ id: `n${at}`, type: 'rectangle', label }));
    const grown = edited(mine, ...shapes);
    const next = await draw(`${FLOW}n0[cache] --> n1[Queue]`, grown);
    expect([find(next, 'n0').y, saying(next, 'Mine').id]).toEqual([find(grown, 'n0').y, 'n1_1']);
  });

  test('takes a new wording over theirs, and says so', async () => {
    const { content, warnings } = await drawMermaid(FLOW.replace('Store', 'Ledger'), mine);
    expect([saying(content, 'Ledger').id, warnings]).toEqual(['db', [expect.stringContaining('"Orders"')]]);
  });

  test('is laid out afresh if they only changed a colour', async () => {
    const source = FLOW.replace('LR', 'TD');
    const next = await draw(source, edited(first, update('api', { strokeColor: '#1971c2' })));
    const { x, y } = find(await draw(source), 'api');
    expect(find(next, 'api')).toMatchObject({ x, y, strokeColor: '#1971c2' });
  });
});

test('a drawing that never came from Mermaid loses nothing, even where ids clash', async () => {
  const mine = edited(
    EMPTY,
    add({ id: 'api', type: 'ellipse', x: 0, y: 0, width: 300, label: 'Mine' }),
    add({ id: 'other', type: 'rectangle', label: 'Other' }),
    add({ id: 'link', type: 'arrow', start: { id: 'api' }, end: { id: 'other' } }),
  );
  const next = await draw(FLOW, mine);
  expect(saying(next, 'Mine')).toMatchObject({ id: 'api_1', type: 'ellipse', x: 0, y: 0 });
  expect([find(next, 'link').startBinding.elementId, saying(next, 'API').id]).toEqual(['api_1', 'api']);
  expect(problemsIn(next)).toEqual([]);
});

test('a table that was moved stays there, and gains its new column', async () => {
  const mine = edited(await draw(TABLES), update('ORDER', { x: 600, y: 500 }));
  const next = await draw(TABLES.replace('int total', 'int total\ndate day'), mine);
  const column = next.elements.find(({ text }) => text === 'total\nday');
  expect([find(next, 'ORDER').y, encloses(find(next, 'ORDER'), column)]).toEqual([500, true]);
  expect(Math.abs(find(next, 'USER_to_ORDER_to').x - 600)).toBeLessThan(150);
  expect([problemsIn(mine), problemsIn(next)]).toEqual([[], []]);
});

describe('a sequence diagram', async () => {
  const first = await draw(TALK);
  const shiftOf = (next: Content, id: string) =>
    ['x', 'y'].map((axis) => find(next, id)[axis] - find(first, id)[axis]);

  test('has both boxes of a participant renamed', () => {
    const next = edited(first, update('B', { label: 'Authentication service' }));
    expect(find(next, 'B_foot_label').originalText).toBe('Authentication service');
    expect([find(next, 'B_foot').width, problemsIn(next)]).toEqual([find(next, 'B').width, []]);
  });

  test('keeps its rows when a participant moves', () => {
    const { x, y } = find(first, 'C');
    const next = edited(first, update('C', { x: x + 200, y: y - 30 }));
    const [message, note] = [saying(first, 'look up'), saying(first, 'slow')];
    expect(['C_foot', note.id, message.id].map((id) => shiftOf(next, id))).toEqual([
      [200, 0],
      [200, 0],
      [0, 0],
    ]);
    expect(find(next, message.id).points).toEqual([
      [0, 0],
      [message.width + 200, 0],
    ]);
    expect([shiftOf(next, 'C_lifeline'), problemsIn(next)]).toEqual([[200, -30], []]);
  });

  test('pushes a note that lies under it down as it grows', async () => {
    const { x, y } = find(first, 'A_foot');
    const mine = edited(first, add({ id: 'why', type: 'note', x, y: y + 80 }));
    const next = await draw(`${TALK}A->>B: more\nB->>A: and more`, mine);
    expect(find(next, 'why').y).toBe(find(next, 'A_foot').y + 80);
  });

  test('gets a new row in its order, while a colour stays with its message', async () => {
    const moved = update('C', { x: find(first, 'C').x + 200 });
    const mine = edited(first, moved, update(saying(first, 'ask').id, { strokeColor: '#e03131' }));
    const next = await draw(TALK.replace('A->>B', 'A->>B: greet\nA->>B'), mine);
    const [greet, ask] = [saying(next, 'greet'), saying(next, 'ask')];
    expect([greet.strokeColor, ask.strokeColor, greet.y < ask.y]).toEqual(['#1e1e1e', '#e03131', true]);
    expect([shiftOf(next, 'C')[0] >= 200, problemsIn(next)]).toEqual([true, []]);
  });
});

test('a cylinder takes a new colour on its outline, and keeps it', async () => {
  const source = 'flowchart LR\napi --> db[(Store)]\n';
  const mine = edited(await draw(source), update('db', { backgroundColor: '#ffc9c9' }));
  const next = await draw(`${source}style db fill:#000`, mine);
  const fills = ['db', 'db_body', 'db_rim'].map((id) => find(next, id).backgroundColor);
  expect([fills, problemsIn(next)]).toEqual([['transparent', '#ffc9c9', 'transparent'], []]);
});

test('a picture is replaced where it stands, at the scale that it was given, and its old file goes', async () => {
  const source = 'pie\n"Cats": 3\n';
  const first = await draw(source);
  const { width, height } = find(first, 'picture');
  const mine = edited(first, update('picture', { x: 70, width: width / 2, height: height / 2 }));
  const next = await draw(`${source}"Dogs": 5`, mine);
  const picture = find(next, 'picture');
  expect([picture.x, picture.height, Object.keys(next.files)]).toEqual([70, height / 2, [picture.fileId]]);
  expect(picture.fileId).not.toBe(find(first, 'picture').fileId);
});
