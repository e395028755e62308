import { diffElements, findProblems, resolveScene, type Scene } from '@scratchwork/scene';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { add, after, EMPTY, find, idsOf, remove, update } from './scenes.ts';

const box = (id: string, more = {}) => ({ id, type: 'rectangle', label: id, ...more });
const at = (id: string, x: number, y: number, more = {}) =>
  box(id, { x, y, width: 140, height: 60, ...more });
const arrow = (from: string, to: string, more = {}) => ({
  id: from + to,
  type: 'arrow',
  start: { id: from },
  end: { id: to },
  ...more,
});
const boxOf = ({ x, y, width, height }) => ({ x, y, width, height });
const problemsIn = ({ elements }: Scene) => findProblems(elements).map(({ message }) => message);
const measure = (line: string, { fontSize }) => line.length * fontSize * 0.55;

const ROW = after(EMPTY, ...[at('a', 0, 0), at('b', 300, 0), at('c', 600, 0), arrow('a', 'b')].map(add));
const groupIds = ['t'];
const TABLE = after(
  ROW,
  add(at('t', 0, 300, { height: 100, groupIds, label: { text: 'Orders', verticalAlign: 'top' } })),
  add({ id: 'rule', type: 'line', x: 0, y: 335, width: 140, groupIds }),
  add({ id: 'columns', type: 'text', x: 12, y: 345, text: 'id\ntotal', fontSize: 16, groupIds }),
);

describe.each([
  ['a patch', (scene: Scene, ...elements) => after(scene, ...elements.map(add))],
  [
    'create_view',
    (scene: Scene, ...elements) => ({ ...scene, ...resolveScene(scene.elements, elements, measure) }),
  ],
])('in %s', (_name, draw) => {
  test('a new shape goes beside what it is joined to, as large as its neighbour', () => {
    const scene = draw(ROW, box('cache'), arrow('c', 'cache'));
    expect(boxOf(find(scene, 'cache'))).toEqual({ x: 820, y: 0, width: 140, height: 60 });
    expect(problemsIn(scene)).toEqual([]);
  });

  test('a shape that is joined to nothing goes under the drawing, and holds its label', () => {
    const scene = draw(ROW, box('Notifications'), box('e', { type: 'diamond', label: 'Is it paid for?' }));
    expect([find(scene, 'Notifications').y, find(scene, 'e').y]).toEqual([140, 140]);
    expect(problemsIn(scene)).toEqual([]);
  });

  test('a restated shape keeps its place and size', () => {
    const scene = draw(ROW, box('b', { type: 'ellipse', label: 'New' }));
    expect(find(scene, 'b')).toMatchObject({ type: 'ellipse', ...boxOf(find(ROW, 'b')) });
    expect(problemsIn(scene)).toEqual([]);
  });

  test('a new arrow goes around shapes, and beside an arrow that comes back', () => {
    const scene = draw(ROW, arrow('a', 'c', { label: 'skips' }), arrow('b', 'a'));
    expect([find(scene, 'ac').elbowed, find(scene, 'ba').y === find(scene, 'ab').y]).toEqual([true, false]);
    expect(problemsIn(scene)).toEqual([]);
  });

  test('an arrow is routed again when its end moves behind another shape', () => {
    const scene = draw(ROW, at('b', 900, 0));
    expect(find(scene, 'ab').points.length).toBeGreaterThan(2);
    expect(problemsIn(scene)).toEqual([]);
  });

  test('an arrow that comes with points is left as it is', () => {
    const points = [
      [0, 0],
      [452, 0],
    ];
    expect(find(draw(ROW, arrow('a', 'c', { x: 144, y: 30, points })), 'ac').points).toEqual(points);
  });

  test('a table takes its rule and columns along', () => {
    const scene = draw(TABLE, box('t', { x: 500, y: 400, width: 280, label: 'Orders' }));
    expect(find(scene, 'rule')).toMatchObject({ x: 500, y: 435, width: 280 });
    expect(find(scene, 'columns')).toMatchObject({ x: 512, y: 445 });
    expect(find(scene, 't_label')).toMatchObject({ y: 405, groupIds });
  });
});

test('deleting a table deletes its parts', () => {
  expect(idsOf(after(TABLE, remove('t')))).toEqual(idsOf(ROW));
  expect(idsOf(resolveScene(TABLE.elements, [{ type: 'delete', ids: 't' }], measure))).toEqual(idsOf(ROW));
});

test('a longer word widens its shape about the centre', () => {
  const scene = after(ROW, update('c', { label: 'Internationalisation' }));
  const { x, width } = find(scene, 'c');
  expect([x + width / 2, problemsIn(scene)]).toEqual([670, []]);
});

describe('a titled box', () => {
  const zone = at('zone', -40, -60, {
    width: 520,
    height: 160,
    label: { text: 'Zone', verticalAlign: 'top' },
  });
  const scene = after(ROW, add({ ...zone, index: 'Zz' }), add(arrow('b', 'c')));

  test('takes along what lies in it, and nothing else', () => {
    const moved = after(scene, update('zone', { y: 440 }));
    expect(['a', 'b', 'ab', 'c'].map((id) => find(moved, id).y)).toEqual([500, 500, 530, 0]);
    expect(problemsIn(moved)).toEqual([]);
  });

  test('leaves its contents when it is resized', () => {
    expect(find(after(scene, update('zone', { x: -80, width: 560 })), 'a')).toBe(find(scene, 'a'));
  });

  test('stays without them when the editor drags it alone', () => {
    const dragged = scene.elements.map((one) =>
      one.id.startsWith('zone') ? { ...one, y: one.y + 500 } : one,
    );
    expect(find(after(scene, ...diffElements(scene.elements, dragged)), 'a')).toBe(find(scene, 'a'));
  });
});

test.each([
  ['moves every part', (one) => (one.groupIds.includes('t') ? { ...one, x: one.x + 50 } : one)],
  [
    'moves the main part alone',
    (one) => (['t', 't_label'].includes(one.id) ? { ...one, x: one.x + 50 } : one),
  ],
  ['deletes the main part alone', (one) => (['t', 't_label'].includes(one.id) ? [] : one)],
])('when the editor %s, the saved scene is what it shows', (_name, edit) => {
  const shown = TABLE.elements.flatMap(edit);
  const saved = after(TABLE, ...diffElements(TABLE.elements, shown));
  expect(saved.elements.map(boxOf)).toEqual(shown.map(boxOf));
});

test('a graph that is built without any coordinates has no problems', async () => {
  const steps = fc.array(
    fc.tuple(fc.nat(), fc.boolean(), fc.constantFrom('rectangle', 'ellipse', 'diamond')),
    {
      maxLength: 10,
    },
  );
  await fc.assert(
    fc.property(steps, (some) => {
      let scene = after(EMPTY, add(box('n0')));
      for (const [step, [pick, isOutward, type]] of some.entries()) {
        const [old, id] = [`n${pick % (step + 1)}`, `n${step + 1}`];
        const before = scene;
        scene = after(scene, add(box(id, { type })), add(isOutward ? arrow(old, id) : arrow(id, old)));
        for (const one of before.elements) expect(boxOf(find(scene, one.id))).toEqual(boxOf(one));
      }
      expect(problemsIn(scene)).toEqual([]);
    }),
    { seed: Number(process.env.PROPERTY_SEED ?? 6), numRuns: Number(process.env.PROPERTY_RUNS ?? 40) },
  );
});
