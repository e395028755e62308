import {
  applyScenePatch,
  buildSceneSearchText,
  diffElements,
  findProblems,
  normalizeSceneElements,
  notesAsRectangles,
  PatchValidationError,
  rebasePatchOnScene,
  validateScenePatch,
} from '@scratchwork/scene';
import { describe, expect, test } from 'vitest';
import { add, after, applied, DIAGRAM, EMPTY, find, idsOf, remove, update } from './scenes.ts';

const tipOf = (arrow) => [arrow.x + arrow.points.at(-1)[0], arrow.y + arrow.points.at(-1)[1]];
const middleOf = (box) => [box.x + box.width / 2, box.y + box.height / 2];
const onCanvas = (noteContent) => ({
  id: 'c',
  type: 'embeddable',
  link: 'note://c',
  customData: { noteContent },
});

describe('validating', () => {
  const deep = JSON.parse(`${'['.repeat(300)}${']'.repeat(300)}`);
  test.each([
    [null, 'patch'],
    [{ ops: [] }, 'ops'],
    [{ ops: [{ op: 'replace_elements', elements: Array(20_001).fill({}) }] }, 'ops'],
    [{ ops: [remove('a')], reason: 'x'.repeat(2001) }, 'reason'],
    [{ ops: [remove('a')], baseVersion: -1 }, 'baseVersion'],
    [{ ops: [remove('a')], metadata: { deep } }, 'patch'],
    [{ ops: [{ op: 'explode' }] }, 'ops[0].op'],
    [{ ops: [remove('a'), remove(' ')] }, 'ops[1].id'],
    [{ ops: [add({ id: 'a' })] }, 'ops[0].element.type'],
    [{ ops: [add({ id: 'a', type: 'cameraUpdate' })] }, 'ops[0].element.type'],
    [{ ops: [add({ id: 'a', type: 'ellipse', x: '3' })] }, 'ops[0].element.x'],
    [{ ops: [add({ id: 'a', type: 'note', noteContent: '[{"type":"x"}]' })] }, 'ops[0].element.noteContent'],
    [{ ops: [update('a', { label: { text: 'x', x: 'left' } })] }, 'ops[0].changes.label.x'],
    [{ ops: [add(onCanvas('[{"type":"x"}]'))] }, 'ops[0].element.noteContent'],
    [{ ops: [update('a', {})] }, 'ops[0].changes'],
    [{ ops: [update('a', { id: 'b' })] }, 'ops[0].changes.id'],
    [{ ops: [update('a', { strokeColor: 'url(#x)' })] }, 'ops[0].changes.strokeColor'],
    [
      { ops: [update('a', JSON.parse('{"customData":{"__proto__":{}}}'))] },
      'ops[0].changes.customData.__proto__',
    ],
    [{ ops: [{ op: 'update_app_state', changes: {} }] }, 'ops[0].changes'],
    [{ ops: [{ op: 'upsert_file', fileId: '__proto__', file: {} }] }, 'ops[0].fileId'],
    [{ ops: [{ op: 'upsert_file', fileId: 'f', file: { dataURL: '/x.png' } }] }, 'ops[0].file.dataURL'],
    [{ ops: [{ op: 'replace_elements', elements: [{}, { points: 3 }] }] }, 'ops[0].elements[1].points'],
    [{ ops: [{ op: 'note_set_content', id: 'n', noteContent: 'words' }] }, 'ops[0].noteContent'],
  ])('case %# is refused, led by its path', (patch, path) => {
    const result = validateScenePatch(patch);
    expect(result.errors[0].split(': ')[0]).toBe(path);
    expect(applyScenePatch(DIAGRAM, patch)).toEqual({ ok: false, errors: result.errors });
  });

  test('its error class carries the code and every fault', () => {
    const error = new PatchValidationError(['a: no.', 'b: no.']);
    expect(error.toJSON()).toMatchObject({
      code: 'PATCH_VALIDATION_FAILED',
      details: { errors: ['a: no.', 'b: no.'] },
    });
  });
});

describe('applying', () => {
  test('runs ops in order, counts them, and warns of those that it skips', () => {
    const { scene, summary, warnings } = applied(
      DIAGRAM,
      add({ id: 'c', type: 'ellipse' }),
      update('c', { x: 7 }),
      update('nobody', { x: 1 }),
      { op: 'note_from_text', id: 'a', text: 'x' },
      { op: 'note_from_text', id: 'n', text: 'x' },
      { op: 'upsert_file', fileId: 'f', file: { id: 'f' } },
      { op: 'upsert_file', fileId: 'g', file: { id: 'g' } },
      { op: 'delete_file', fileId: 'f' },
      { op: 'delete_file', fileId: 'toString' },
      { op: 'update_app_state', changes: { gridSize: 20 } },
    );
    expect(summary).toEqual({
      added: 1,
      updated: 1,
      deleted: 0,
      notesUpdated: 1,
      filesUpserted: 2,
      filesDeleted: 1,
    });
    expect(warnings.map((warning) => warning.split(':')[0])).toEqual(['ops[2]', 'ops[3]', 'ops[8]']);
    expect([scene.version, scene.appState, scene.files]).toEqual([2, { gridSize: 20 }, { g: { id: 'g' } }]);
    expect([find(scene, 'c').x, find(scene, 'n').version]).toEqual([7, 2]);
    expect(find(scene, 'a')).toBe(find(DIAGRAM, 'a'));
  });

  test("a new list is normalised, and a note in the canvas's form becomes a note", () => {
    const scene = after(EMPTY, {
      op: 'replace_elements',
      elements: [{ type: '' }, { type: null }, onCanvas('Hi')],
    });
    expect(scene.elements.map(({ type }) => type)).toEqual(['rectangle', 'rectangle', 'note']);
    expect(buildSceneSearchText('', scene.elements)).toBe('hi');
  });

  test('a known id is replaced in place, label and all', () => {
    const { scene, warnings } = applied(DIAGRAM, add({ id: 'a', type: 'ellipse', y: 200, label: 'New' }));
    expect(warnings).toEqual([expect.stringContaining('replaced')]);
    expect(idsOf(scene)).toEqual(idsOf(DIAGRAM));
    expect(find(scene, 'a_label')).toMatchObject({ text: 'New', version: 2 });
    expect(find(scene, 'ab').y).toBeGreaterThan(200);
  });

  test('labels and arrows follow a moved shape, and nothing else is touched', () => {
    const scene = after(DIAGRAM, update('b', { x: 0, y: 600 }));
    expect(middleOf(find(scene, 'b_label'))).toEqual([80, 640]);
    expect(tipOf(find(scene, 'ab'))).toEqual([80, 596]);
    expect(middleOf(find(scene, 'ab_label'))).toEqual([80, 340]);
    expect(scene.elements.filter(({ version }) => version === 2).map(({ id }) => id)).toEqual([
      'b',
      'b_label',
      'ab',
      'ab_label',
    ]);
  });

  test('an elbow arrow stays square', () => {
    const points = [
      [0, 0],
      [100, 0],
      [100, 20],
      [232, 20],
    ];
    const scene = after(after(DIAGRAM, update('ab', { elbowed: true, points })), update('b', { y: 300 }));
    const path = find(scene, 'ab').points;
    expect(path.slice(1).filter(([x, y], at) => x !== path[at][0] && y !== path[at][1])).toEqual([]);
    expect(findProblems(notesAsRectangles(scene.elements))).toEqual([]);
  });

  test.each([
    ['a', { label: { text: 'A longer name for it' } }],
    ['a', { text: 'A longer name for it' }],
    ['a_label', { text: 'A longer name for it' }],
  ])('rewording %s with %j wraps and centres the label', (id, changes) => {
    const label = find(after(DIAGRAM, update(id, changes)), 'a_label');
    expect(label).toMatchObject({
      originalText: 'A longer name for it',
      text: 'A longer name\nfor it',
      height: 50,
    });
    expect(middleOf(label)).toEqual([80, 40]);
  });

  test('an arrow may name a shape that comes later, and can be pointed elsewhere', () => {
    const scene = after(
      DIAGRAM,
      update('ab', { end: { id: 'c' } }),
      add({ id: 'c', type: 'rectangle', x: 30, y: -900 }),
    );
    expect(tipOf(find(scene, 'ab'))).toEqual([80, -796]);
    expect(find(scene, 'c').boundElements).toEqual([{ id: 'ab', type: 'arrow' }]);
    expect(find(scene, 'b').boundElements).toEqual([{ id: 'b_label', type: 'text' }]);
  });

  test('deleting takes the label along, and frees arrows', () => {
    const scene = after(DIAGRAM, remove('b'));
    expect(idsOf(scene)).toEqual(['a', 'a_label', 'ab', 'ab_label', 'n']);
    expect(find(scene, 'ab')).toMatchObject({
      endBinding: null,
      startBinding: { elementId: 'a' },
      version: 2,
    });
  });

  test("the editor's layout and stacking order are kept as sent", () => {
    const edits = {
      a: { width: 300 },
      b_label: { text: 'S', originalText: 'S', width: 13.37 },
      n: { index: 'Zz' },
    };
    const edited = DIAGRAM.elements.map((element) => ({ ...element, ...edits[element.id] }));
    const sent = [edited.at(-1), ...edited.slice(0, -1)];
    const ops = diffElements(DIAGRAM.elements, sent);
    expect(ops.map(({ op }) => op)).not.toContain('replace_elements');
    expect(after(DIAGRAM, ...ops).elements).toEqual(
      sent.map((one) => ({ ...one, version: expect.any(Number) })),
    );
  });

  test('a diff names only what changed, and takes isDeleted for a deletion', () => {
    const edits = {
      a: { strokeColor: 'red', version: 9, versionNonce: 5 },
      n: { isDeleted: true },
      b: { updated: 2 },
    };
    const edited = DIAGRAM.elements.map((element) => ({ ...element, ...edits[element.id] }));
    expect(diffElements(DIAGRAM.elements, edited)).toEqual([
      update('a', { strokeColor: 'red' }),
      remove('n'),
    ]);
  });
});

test('normalising gives every object a type and an id of its own', () => {
  const elements = normalizeSceneElements([
    null,
    { id: ' a ' },
    { id: 'a_1' },
    { id: 'a', type: 'text' },
    3,
    { type: 'note' },
  ]);
  expect(elements).toEqual([
    { id: 'a', type: 'rectangle' },
    { id: 'a_1', type: 'rectangle' },
    { id: 'a_2', type: 'text' },
    { id: 'el_5', type: 'note', noteContent: '[{"type":"paragraph","content":[]}]' },
  ]);
});

test('search text joins the title, texts and notes, within its limit', () => {
  const scene = after(DIAGRAM, { op: 'note_from_markdown', id: 'n', markdown: '# Plan\n- **Ship**   it' });
  expect(buildSceneSearchText(' My\tScene ', scene.elements)).toBe(
    'my scene client server calls plan ship it',
  );
  const long = after(EMPTY, add({ id: 't', type: 'text', text: 'word '.repeat(5000) }));
  expect(buildSceneSearchText('T', long.elements)).toHaveLength(20_000);
});

describe('rebasing', () => {
  const rebase = (theirs, mine) => {
    const head = after(DIAGRAM, theirs);
    return { head, ...rebasePatchOnScene(DIAGRAM, head, { ops: [mine].flat(), baseVersion: 1 }) };
  };
  const state = (gridSize) => ({ op: 'update_app_state', changes: { gridSize } });
  const file = (id) => ({ op: 'upsert_file', fileId: 'f', file: { id } });
  const note = (text) => ({ op: 'note_from_text', id: 'n', text });

  test.each([
    ['one field set differently', update('a', { x: 1 }), update('a', { x: 2 })],
    ['editing the deleted', remove('a'), update('a', { x: 2 })],
    ['deleting the edited', update('a', { opacity: 5 }), remove('a')],
    ['deleting a shape whose label was edited', update('a_label', { text: 'x' }), remove('a')],
    ['deleting what an arrow was tied to', add({ id: 'r', type: 'arrow', end: { id: 'n' } }), remove('n')],
    ['two wordings of a label', update('a_label', { text: 'x' }), update('a', { label: 'y' })],
    ['one id added twice', add({ id: 'c', type: 'ellipse' }), add({ id: 'c', type: 'diamond' })],
    ['replacing changed elements', update('a', { x: 1 }), { op: 'replace_elements', elements: [] }],
    ['two texts for a note', note('x'), note('y')],
    ['one setting', state(1), state(2)],
    ['one file', file('x'), file('y')],
  ])('%s is a conflict, and leaves the other ops', (_name, theirs, mine) => {
    const harmless = { op: 'update_app_state', changes: { name: 'kept' } };
    const { ok, conflicts, patch } = rebase(theirs, [mine, harmless]);
    expect([ok, conflicts.length > 0, patch.ops]).toEqual([false, true, [harmless]]);
  });

  test.each([
    ['different fields', update('a', { x: 9 }), update('a', { opacity: 5 }), { x: 9, opacity: 5 }],
    ['the same value', update('a', { x: 9 }), update('a', { x: 9 }), { x: 9 }],
    ['a field repeated from the base', update('a', { x: 9 }), update('a', { x: 0, y: 4 }), { x: 9, y: 4 }],
    [
      'a whole element',
      update('a', { x: 9 }),
      add({ ...find(DIAGRAM, 'a'), opacity: 5 }),
      { x: 9, opacity: 5 },
    ],
    ["an arrow's two ends", update('b', { y: 300 }), update('a', { y: 300 }), { y: 300 }],
    ['two deletions', remove('b'), remove('b'), { x: 0 }],
    [
      'a new list over unchanged elements',
      state(1),
      { op: 'replace_elements', elements: [{ id: 'a', x: 3 }] },
      { x: 3 },
    ],
  ])('%s merge', (_name, theirs, mine, expected) => {
    const { head, ok, patch } = rebase(theirs, mine);
    expect([ok, patch.baseVersion]).toEqual([true, 2]);
    expect(find(after(head, ...patch.ops), 'a')).toMatchObject(expected);
  });
});
