import { applyScenePatch, encloses, findProblems, notesAsRectangles, outlineScene } from '@scratchwork/scene';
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

describe('new source that cannot be applied as it stands says so', () => {
  const ROW = 'flowchart LR; a[Alpha] --> b[Beta]; b --> c[Gamma]';

  test('a new direction lays out afresh, around what people added', async () => {
    const mine = edited(
      await draw(ROW),
      update('c', { y: 300, backgroundColor: '#ffc9c9' }),
      add({ id: 'mine', type: 'rectangle', x: 0, y: 130, label: 'Mine' }),
      add({ id: 'pointer', type: 'arrow', start: { id: 'mine' }, end: { id: 'c' } }),
    );
    const { content, warnings } = await drawMermaid(ROW.replace('LR', 'TD'), mine);
    expect(new Set(['a', 'b', 'c'].map((id) => find(content, id).x)).size).toBe(1);
    expect([find(content, 'c').backgroundColor, find(content, 'pointer').startBinding.elementId]).toEqual([
      '#ffc9c9',
      'mine',
    ]);
    expect([warnings, problemsIn(content)]).toEqual([[expect.stringContaining('laid out afresh')], []]);
    expect((await drawMermaid(ROW.replace('LR', 'TB'), content)).warnings).toEqual([]);
  });

  test('a retyped label is named, whether its node stays or goes', async () => {
    const mine = edited(await draw(ROW), update('a', { label: 'First' }), update('c', { label: 'Last' }));
    expect((await drawMermaid('flowchart LR; a[Alpha] --> b[Beta]', mine)).warnings).toEqual([
      expect.stringMatching(/drops "c".*"Last".*"c_label"/),
      expect.stringMatching(/"a" keeps "First".*"Alpha"/),
    ]);
  });
});

test('a subgraph that all of its nodes have left is drawn around them again', async () => {
  const first = await draw(FLOW);
  const left = first.elements.map((one) => (one.id.startsWith('back') ? { ...one, y: one.y + 500 } : one));
  const next = await draw(FLOW, { ...first, elements: left });
  expect(['api', 'db'].map((id) => encloses(find(next, 'back'), find(next, id)))).toEqual([true, true]);
});

describe('ops on what Mermaid drew', () => {
  test('an arrow between participants, and an id with a slip in it, get advice', async () => {
    const arrow = add({ id: 'm', type: 'arrow', start: { id: 'A' }, end: { id: 'C' } });
    expect(
      applyScenePatch(await draw(TALK), { ops: [arrow, update('mesage1', { opacity: 50 })] }).warnings,
    ).toEqual([
      expect.stringContaining('Did you mean "message1"?'),
      expect.stringContaining('send new mermaid'),
    ]);
  });

  test('rows that outgrow a table are reported, and the outline names the relation', async () => {
    const first = await draw(TABLES);
    expect(outlineScene(first.elements)).toContain('USER one-to-many ORDER');
    expect(problemsIn(edited(first, update('USER_text0_1', { text: 'id\nname\nemail' })))).toContainEqual(
      expect.objectContaining({ kind: 'text_overflow', ids: ['USER', 'USER_text0_1'] }),
    );
  });

  test.each([
    ['a node', 'flowchart LR\na --> db[(Store)]', ['db']],
    [
      'a participant',
      'sequenceDiagram\nparticipant db@{ "type": "database" }\na->>db: ask',
      ['db', 'db_foot'],
    ],
  ])('a cylinder that is %s grows until a long label clears its rim', async (_name, source, ids) => {
    const next = edited(await draw(source), update('db', { label: 'All orders that customers ever placed' }));
    for (const id of ids) {
      const [box, body, rim, label] = ['', '_body', '_rim', '_label'].map((part) => find(next, id + part));
      expect([body.x, body.width, body.height]).toEqual(
        [box.x, box.width, box.height].map((n) => expect.closeTo(n, 0)),
      );
      expect(label.y).toBeGreaterThan(rim.y + rim.height);
    }
    expect(problemsIn(next)).toEqual([]);
  });

  test('a new node looks like its neighbour, but for what it states', async () => {
    const first = await draw('flowchart LR\na --> b\nstyle b fill:#000');
    const joined = (id: string, more: object) => [
      add({ id, type: 'rectangle', label: id, ...more }),
      add({ id: `to_${id}`, type: 'arrow', start: { id: 'b' }, end: { id } }),
    ];
    const next = edited(first, ...joined('plain', {}), ...joined('red', { backgroundColor: '#ffc9c9' }));
    expect(['plain', 'red'].map((id) => find(next, id).backgroundColor)).toEqual(['#000', '#ffc9c9']);
    expect([find(next, 'plain_label').fontSize, problemsIn(next)]).toEqual([
      find(next, 'b_label').fontSize,
      [],
    ]);
  });
});

test('a Git graph is not named after a commit id that Mermaid made up', async () => {
  expect((await drawMermaid('gitGraph\ncommit\nbranch dev\ncommit')).title).toBe('Git graph: main, dev');
});

test('a link in a note keeps its address where the note is plain text', () => {
  const ops = [
    add({ id: 'n', type: 'note' }),
    { op: 'note_from_markdown', id: 'n', markdown: '[Plan](https://example.com)' },
  ];
  expect(notesAsRectangles(edited(EMPTY, ...ops).elements)[1].originalText).toBe(
    'Plan (https://example.com)',
  );
});
