import { expect, test } from 'vitest';
import { convertRawElements } from '../convert.ts';
import { findProblems } from './index.ts';

const box = (id, x, y, more = {}) => ({ type: 'rectangle', id, x, y, width: 100, height: 60, ...more });
const zone = (more) => box('zone', -50, -50, { width: 600, height: 300, ...more });
const text = (x, y, words, more = {}) => ({ type: 'text', id: 't', x, y, text: words, ...more });
const link = (from, to, more = {}) => ({
  type: 'arrow',
  id: from + to,
  start: { id: from },
  end: { id: to },
  ...more,
});
const arrow = (x, y, dx, more = {}) => ({
  type: 'arrow',
  id: 'x',
  x,
  y,
  points: [
    [0, 0],
    [dx, 0],
  ],
  ...more,
});
const triangle = (gap) => ({
  type: 'line',
  id: 'p',
  backgroundColor: 'navy',
  points: [
    [0, 0],
    [200, 0],
    [0, 200],
    [0, gap],
  ],
});
const found = (elements, canvas) =>
  findProblems(elements, canvas).map(({ kind, ids }) => `${kind} ${ids.join()}`);

test.each([
  [
    'two shapes that cross',
    [box('a', 0, 0, { label: 'A' }), box('b', 30, 10, { label: 'B' })],
    'overlap a,b',
  ],
  ['one shape exactly on another', [box('a', 0, 0), box('b', 0, 0)], 'overlap a,b'],
  ['a zone painted over its shapes', [box('a', 0, 0), zone({ backgroundColor: 'pink' })], 'overlap a,zone'],
  ["a shape on its zone's label", [zone({ label: 'Zone' }), box('a', 200, 70)], 'overlap zone,a'],
  ['a shape half out of its zone', [zone(), box('a', 500, 0)], 'overlap zone,a'],
  ['text that runs out of a shape', [box('a', 0, 0), text(5, 10, 'twelve chars')], 'text_overflow a,t'],
  ['a word too long for its shape', [box('a', 0, 0, { label: 'Authentication' })], 'text_overflow a'],
  [
    'a label longer than its arrow',
    [{ type: 'line', id: 'l' }, arrow(0, 0, 40, { label: 'a long label' })],
    'text_overflow x',
  ],
  ['an arrow to nowhere', [box('a', 0, 0), arrow(100, 30, 200)], 'dangling_arrow x'],
  ['an arrow to a missing id', [box('a', 0, 0), link('a', 'typo')], 'dangling_arrow atypo'],
  [
    'an arrow far from what it is bound to',
    [box('a', 0, 0), arrow(100, 30, 200, { end: { id: 'a' } })],
    'dangling_arrow x',
  ],
  [
    'an arrow that ends in an empty part of a zone',
    [zone(), box('a', 0, 0), arrow(100, 30, 200)],
    'dangling_arrow x',
  ],
  [
    'an arrow through a third shape',
    [box('a', 0, 0), box('m', 200, 0), box('b', 400, 0), link('a', 'b')],
    'arrow_through_shape ab,m',
  ],
  ['pale text on white', [text(0, 0, 'x', { strokeColor: '#888888' })], 'low_contrast t'],
  ['faint text', [text(0, 0, 'x', { opacity: 30 })], 'low_contrast t'],
  [
    'dark text on a dark zone',
    [zone({ backgroundColor: 'navy' }), box('a', 0, 0, { label: 'A' })],
    'low_contrast a',
  ],
  ['dark text on a dark polygon', [triangle(0), text(10, 10, 'x')], 'low_contrast t'],
])('it finds %s', (_what, drafts, problem) => {
  expect(found(convertRawElements(drafts))).toEqual([problem]);
});

test.each([
  [
    'shapes in a zone, and an arrow across it',
    [zone(), box('a', 0, 0), box('l', -300, 100), box('r', 700, 100), link('l', 'r')],
  ],
  ['shapes that only touch', [box('a', 0, 0), box('b', 100, 0)]],
  [
    'diamonds whose boxes alone cross',
    [box('a', 0, 0, { type: 'diamond' }), box('b', 60, 40, { type: 'diamond' })],
  ],
  ['parts of one group', [box('a', 0, 0, { groupIds: ['g'] }), box('b', 30, 10, { groupIds: ['g'] })]],
  ['a headless arrow used as a rule', [arrow(0, 0, 300, { endArrowhead: null })]],
  ['#757575 on white', [text(0, 0, 'x', { strokeColor: '#757575' })]],
  [
    'dark text on a dark hatching',
    [zone({ backgroundColor: 'navy', fillStyle: 'hachure' }), text(0, 0, 'x')],
  ],
  ['dark text beside a dark polygon', [triangle(0), text(170, 170, 'x')]],
  ['dark text on an open line that has a dark background', [triangle(50), text(10, 10, 'x')]],
  ['an empty text on the edge of a shape', [box('a', 0, 0), text(95, 10, ' ')]],
  ['a shape with no stroke or fill', [box('a', 0, 0), box('b', 30, 10, { strokeColor: 'transparent' })]],
  [
    'an arrow across a shape of its own group',
    [box('a', 0, 0, { groupIds: ['g'] }), arrow(-20, 30, 140, { groupIds: ['g'] })],
  ],
])('it accepts %s', (_what, drafts) => {
  expect(found(convertRawElements(drafts))).toEqual([]);
});

test('it finds a label that an edit left too large, and judges text against the canvas', () => {
  const [shape, label] = convertRawElements([box('a', 0, 0, { label: 'two\nlines' })]);
  expect(found([{ ...shape, height: 20 }, label])).toEqual(['text_overflow a']);
  expect(found([shape, label], '#000000')).toEqual(['low_contrast a']);
});

test('it accepts what an editor or another program saved', () => {
  const [oval, label] = convertRawElements([
    box('a', 0, 0, { type: 'ellipse', width: 300, height: 150, label: 'A' }),
  ]);
  expect(found([oval, { ...label, x: 25, width: 250 }])).toEqual([]);
  expect(found([oval, { ...label, text: 'new words', originalText: 'old' }])).toEqual([]);
});

test('a pile of shapes gives a short list', () => {
  expect(
    found(convertRawElements(Array.from({ length: 2000 }, (_, at) => box(`b${at}`, 0, 0)))),
  ).toHaveLength(10);
});
