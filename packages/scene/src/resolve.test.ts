import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkEntry } from './check-entry.ts';
import { convertRawElements } from './convert.ts';
import { extractViewportAndElements } from './extract.ts';
import { pathOf } from './geometry.ts';
import { findProblems } from './problems/index.ts';
import { resolveScene } from './resolve.ts';
import { estimateWidth } from './text.ts';

const box = (id, x, y, more = {}) => ({ type: 'rectangle', id, x, y, width: 100, height: 60, ...more });
const link = (from, to, more = {}) => ({
  type: 'arrow',
  id: from + to,
  start: { id: from },
  end: { id: to },
  ...more,
});
const remove = (ids) => ({ type: 'delete', ids });
const camera = (width) => ({ type: 'cameraUpdate', x: 1, y: 2, width, height: 3 });

/** Resolves each call on top of the last, through JSON as a checkpoint would. */
function resolve(...calls) {
  let elements = [];
  for (const entries of calls)
    elements = JSON.parse(JSON.stringify(resolveScene(elements, entries, estimateWidth).elements));
  return {
    elements,
    ids: elements.map(({ id }) => id),
    ...Object.fromEntries(elements.map((one) => [one.id, one])),
  };
}

describe('shorthand', () => {
  test('defaults are filled in, null counts as omitted, and other fields pass through', () => {
    const { a } = resolve([
      box('a', 1, 2, {
        strokeColor: null,
        strokeStyle: 'dashed',
        roundness: { type: 3 },
        customData: { k: 1 },
      }),
    ]);
    expect(a).toMatchObject({
      strokeColor: '#1e1e1e',
      backgroundColor: 'transparent',
      fillStyle: 'solid',
      strokeWidth: 2,
    });
    expect(a).toMatchObject({
      roughness: 1,
      opacity: 100,
      strokeStyle: 'dashed',
      roundness: { type: 3 },
      customData: { k: 1 },
    });
  });

  test('text is measured, from its left edge', () => {
    const { t } = resolve([
      { type: 'text', id: 't', x: 10, y: 0, width: 999, text: 'four\nab', fontSize: 20 },
    ]);
    expect(t).toMatchObject({ x: 10, width: 40, height: 50, fontFamily: 5 });
  });

  test('a label is centred bound text; it wraps, and its shape grows', () => {
    const { a, a_label } = resolve([box('a', 0, 0, { label: { text: 'one two three four five' } })]);
    expect(a_label).toMatchObject({
      text: 'one two\nthree\nfour five',
      originalText: 'one two three four five',
      containerId: 'a',
    });
    expect(a).toMatchObject({ width: 100, height: 85, boundElements: [{ id: 'a_label', type: 'text' }] });
    expect([a_label.x + a_label.width / 2, a_label.y + a_label.height / 2]).toEqual([50, 42.5]);
    expect(a).not.toHaveProperty('label');
    expect(resolve([box('a', 0, 0, { label: '一二三四五六七八九。十' })]).a_label.text).toBe(
      '一二三四五六七八\n九。十',
    );
  });

  test.each([
    [{ strokeColor: '#1971c2' }, '#1971c2'],
    [{ strokeColor: '#4dabf7', backgroundColor: '#a5d8ff' }, '#1e1e1e'],
    [{ backgroundColor: 'navy' }, '#ffffff'],
    [{ strokeColor: 'transparent' }, '#1e1e1e'],
  ])('the label of %j is %s', (look, colour) => {
    expect(resolve([box('a', 0, 0, { ...look, label: { text: 'x' } })]).a_label.strokeColor).toBe(colour);
  });

  test('an element with no id gets one, and one named like a label is not lost to it', () => {
    const { ids } = resolve([
      { type: 'line' },
      box('a', 0, 0, { label: 'x' }),
      { type: 'text', id: 'a_label', x: 0, text: 'mine' },
    ]);
    expect(ids).toEqual(['line_0', 'a', 'a_label_1', 'a_label']);
  });

  test('a frame takes in its children', () => {
    const { f, a_label } = resolve([
      box('a', 0, 0, { label: 'x' }),
      { type: 'frame', id: 'f', children: ['a'] },
    ]);
    expect([f.x, f.width, a_label.frameId]).toEqual([-20, 140, 'f']);
  });
});

describe('arrows', () => {
  test('with no points, one runs from outline to outline of shapes that their labels have sized', () => {
    const tall = box('a', 0, 0, { label: 'one two three four five' });
    const { a, b, ab } = resolve([link('a', 'b'), tall, { ...box('b', 0, 300), type: 'ellipse' }]);
    expect(pathOf(ab)).toEqual([
      [50, 89],
      [50, 296],
    ]);
    expect(ab).toMatchObject({
      startBinding: { elementId: 'a', focus: 0, gap: 4 },
      endBinding: { elementId: 'b' },
    });
    for (const shape of [a, b]) expect(shape.boundElements).toContainEqual({ id: 'ab', type: 'arrow' });
  });

  test('given points and fixed points are kept, and a restored shape records the binding', () => {
    const arrow = {
      type: 'arrow',
      id: 'x',
      x: 100,
      y: 15,
      points: [
        [0, 0],
        [200, 0],
      ],
      startBinding: { elementId: 'a', fixedPoint: [1, 0.25] },
    };
    const { a, x } = resolve([box('a', 0, 0)], [arrow]);
    expect(x).toMatchObject({
      x: 100,
      y: 15,
      width: 200,
      points: arrow.points,
      startBinding: { ...arrow.startBinding, gap: 1 },
    });
    expect(Math.abs(x.startBinding.focus)).toBe(0.5);
    expect(a.boundElements).toEqual([{ id: 'x', type: 'arrow' }]);
  });

  test('an end follows a shape that its label grew', () => {
    const arrow = {
      type: 'arrow',
      id: 'x',
      x: 50,
      y: 60,
      points: [
        [0, 0],
        [0, 140],
      ],
      startBinding: { elementId: 'a', fixedPoint: [0.5, 1] },
    };
    expect(pathOf(resolve([box('a', 0, 0, { label: 'one two three four five' }), arrow]).x)).toEqual([
      [50, 85],
      [50, 200],
    ]);
  });

  test('an arrow to its own shape loops', () => {
    expect(pathOf(resolve([box('a', 0, 0), link('a', 'a')]).aa)).toEqual([
      [104, 15],
      [136, 15],
      [136, 45],
      [104, 45],
    ]);
  });
});

describe('changes', () => {
  const pair = [
    box('a', 0, 0, { label: 'A' }),
    box('b', 300, 0, { label: 'B' }),
    link('a', 'b', { label: 'to' }),
  ];

  test.each([[remove(' b ,nothing')], [remove(['b'])], [{ type: 'delete', id: 'b' }]])(
    '%j takes the label and unbinds the arrow',
    (entry) => {
      for (const { ids, ab } of [resolve(pair, [entry]), resolve([...pair, entry])]) {
        expect(ids).toEqual(['a', 'a_label', 'ab', 'ab_label']);
        expect([ab.startBinding.elementId, ab.endBinding, pathOf(ab)[1]]).toEqual(['a', null, [296, 30]]);
      }
    },
  );

  test('a deleted arrow or label leaves no trace in its shape', () => {
    for (const { a } of [resolve(pair, [remove('ab,a_label')]), resolve([...pair, remove('ab,a_label')])]) {
      expect(a.boundElements ?? []).toEqual([]);
    }
  });

  test('a delete does not reach forward, and what comes back is new', () => {
    const { ids, ab } = resolve(pair, [remove('a'), box('a', 0, 200)]);
    expect([ids, ab.startBinding]).toEqual([['b', 'b_label', 'ab', 'ab_label', 'a'], null]);
  });

  test('a repeated id replaces its element in place, and arrows and their labels follow', () => {
    const { ids, a_label, ab, ab_label } = resolve(pair, [box('a', 300, 300, { label: 'Moved' })]);
    expect(ids).toEqual(['a', 'a_label', 'b', 'b_label', 'ab', 'ab_label']);
    expect([a_label.text, pathOf(ab)]).toEqual([
      'Moved',
      [
        [350, 296],
        [350, 64],
      ],
    ]);
    expect(ab_label.y + ab_label.height / 2).toBe(180);
  });

  test("text under a label's id rewords it", () => {
    expect(resolve(pair, [{ type: 'text', id: 'a_label', text: 'New' }]).a_label).toMatchObject({
      text: 'New',
      containerId: 'a',
      x: 35,
    });
  });
});

test('extractViewportAndElements takes the last camera and the first restore, and keeps deleted slots', () => {
  const restores = ['first', 'second'].map((id) => ({ type: 'restoreCheckpoint', id }));
  const found = extractViewportAndElements([
    camera(4),
    box('a', 0, 0),
    ...restores,
    box('b', 0, 0),
    remove('a,z'),
    camera(8),
  ]);
  expect(found).toMatchObject({
    viewport: { x: 1, y: 2, width: 8, height: 3 },
    restoreId: 'first',
    deleteIds: new Set(['a', 'z']),
  });
  expect(found.drawElements.map(({ id, opacity }) => [id, opacity])).toEqual([
    ['a', 1],
    ['b', undefined],
  ]);
  expect(extractViewportAndElements([])).toMatchObject({ viewport: null, restoreId: null });
});

test('convertRawElements keeps ids, moves pseudo-elements to the end, and leaves complete elements untouched', () => {
  const converted = convertRawElements([
    camera(4),
    box('a', 0, 0, { label: 'A' }),
    box('b', 300, 0),
    link('a', 'b'),
  ]);
  expect(converted.map(({ id, type }) => id ?? type)).toEqual(['a', 'a_label', 'b', 'ab', 'cameraUpdate']);
  for (const [at, element] of convertRawElements(converted).entries()) expect(element).toBe(converted[at]);
});

test('whatever passes the check resolves to a sound scene that restores unchanged', async () => {
  const id = fc.constantFrom('a', 'b', 'c', 'a_label', '__proto__');
  const number = fc.oneof(fc.integer({ min: -300, max: 300 }), fc.constantFrom(0, null));
  const fields = {
    type: fc.constantFrom(
      'rectangle',
      'ellipse',
      'diamond',
      'text',
      'arrow',
      'arrow',
      'line',
      'frame',
      'freedraw',
      'image',
      'delete',
    ),
    ...Object.fromEntries(['x', 'y', 'width', 'height', 'angle'].map((name) => [name, number])),
    id,
    text: fc.string(),
    label: fc.record({ text: fc.string() }),
    containerId: id,
    points: fc.array(fc.tuple(fc.nat(99), fc.nat(99)), { maxLength: 3 }),
    start: fc.record({ id }),
    endBinding: fc.record({ elementId: id }),
  };
  const call = fc
    .array(fc.record(fields, { requiredKeys: ['type'] }))
    .map((entries) => entries.filter((entry) => !checkEntry(entry)));
  await fc.assert(
    fc.asyncProperty(call, call, async (first, second) => {
      const { elements, ids } = resolve(first, second);
      expect(new Set(ids).size).toBe(ids.length);
      for (const element of elements) {
        expect([element.x, element.y, element.width, element.height].every(Number.isFinite)).toBe(true);
        expect(checkEntry(element)).toBeUndefined();
        for (const bound of element.boundElements ?? []) expect(ids).toContain(bound.id);
      }
      findProblems(elements);
      expect(resolve(elements, []).elements).toEqual(elements);
    }),
    { seed: 1, numRuns: 500 },
  );
});
