import { convertRawElements } from '@scratchwork/scene';
import { expect, test } from 'vitest';
import { computeSceneBounds, fixViewBox4x3, glide, sceneToSvgViewBox, viewHolding } from './camera.ts';

test('computeSceneBounds covers positions and points', () => {
  expect(computeSceneBounds([])).toEqual({ minX: 0, minY: 0 });
  expect(
    computeSceneBounds([
      { x: 10, y: 5 },
      {
        x: 40,
        y: 50,
        points: [
          [0, 0],
          [-35, 9],
        ],
      },
      {},
    ]),
  ).toEqual({ minX: 5, minY: 5 });
});

test('sceneToSvgViewBox allows for the padding', () => {
  expect(sceneToSvgViewBox({ x: 100, y: 50, width: 800, height: 600 }, 30, -10)).toEqual({
    x: 90,
    y: 80,
    w: 800,
    h: 600,
  });
});

test.each([
  ['0 0 800 200', '0 -200 800 600'],
  ['10 10 100 301', '-141 10 401 301'],
  ['0.5 0 803 600', '0.5 0 803 600'],
])('fixViewBox4x3 makes %s into %s', (given, fixed) => {
  const attributes = new Map([['viewBox', given]]);
  fixViewBox4x3({
    getAttribute: (name) => attributes.get(name),
    setAttribute: (name, value) => attributes.set(name, value),
  });
  expect(attributes.get('viewBox')).toBe(fixed);
});

test('a frame closes 3% of the gap, until the differences total 0.5', () => {
  const target = { x: 100, y: 0, width: 800, height: 600 };
  expect(glide({ ...target, x: 0 }, target).x).toBe(3);
  expect(glide({ ...target, x: 99.7, y: 0.3 }, target)).not.toBe(target);
  expect(glide({ ...target, x: 99.75, y: 0.25 }, target)).toBe(target);
});

test('the default view is 1024x768, enlarged to fit', () => {
  const viewWith = (x) =>
    viewHolding(convertRawElements([{ type: 'rectangle', x, y: 100, width: 100, height: 100 }]));
  expect(viewWith(0)).toEqual({ x: 0, y: 0, width: 1024, height: 768 });
  expect(viewWith(-200)).toEqual({ x: -220, y: 0, width: 1244, height: 768 });
});
