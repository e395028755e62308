import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { findModel } from '../model/find.ts';
import { chunksOf } from './chunks.ts';
import { Encoder } from './encoder.ts';

let encoder: Encoder;

beforeAll(async () => {
  encoder = new Encoder((await findModel('sentence-transformers/all-MiniLM-L6-v2', () => {})).text);
});

const piecesOf = (text: string) =>
  [...chunksOf(text, encoder)].map(({ start, end }) => text.slice(start, end));

function expectCovered(text: string) {
  let reached = 0;
  for (const { start, end, ids } of chunksOf(text, encoder)) {
    const splitsPair = (text.codePointAt(end - 1) ?? 0) > 0xffff;
    const isSound = start >= reached && end > start && ids.length <= encoder.window && !splitsPair;
    if (!isSound || text.slice(reached, start).trim())
      expect.fail(`Bad chunk ${start}..${end} after ${reached}`);
    reached = end;
  }
  expect(text.slice(reached).trim()).toBe('');
}

test.each([
  ['5 MiB without a break', 'a'.repeat(5 * 2 ** 20)],
  ['5 MiB of blanks around a word', `${' '.repeat(2 ** 22)}word${'\n'.repeat(2 ** 20)}`],
  ['CJK', '数据库连接池已满'.repeat(1000)],
  ['Hangul, which has several tokens to a character', '값 '.repeat(2000)],
  ['emoji at odd offsets', `x${'🙂'.repeat(5000)}`],
  ['lone surrogates', '\ud800 \udc00\udc00'.repeat(1000)],
  ['minified JSON', JSON.stringify(Array.from({ length: 1000 }, (_, id) => ({ id })))],
])('covers %s', (_name, text) => expectCovered(text));

test('covers any text', async () => {
  const unit = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom(' ', '\n\n', '. ', '。', '\ud83d', 'word '),
  );
  const run = fc.tuple(unit, fc.nat(200)).map(([text, count]) => text.repeat(count));
  await fc.assert(
    fc.property(fc.array(run), (runs) => expectCovered(runs.join(''))),
    { seed: 1, numRuns: 40 },
  );
});

test('keeps a text that fits the window whole', () => {
  expect(piecesOf('word '.repeat(254))).toHaveLength(1);
  expect(piecesOf('word '.repeat(255)).length).toBeGreaterThan(1);
});

test.each([
  ['paragraphs', `${'The job ran. '.repeat(18)}The end\r\n\r\n`, /^The job.*The end$/],
  ['sentences', 'The job ran for a while, and then\nit stopped. ', /^The job.*stopped\.$/s],
  ['lines', 'total = add(total, next)\n', /^total.*next\)$/s],
  ['CJK sentences', '连接池已满，请稍后再试。', /^连.*。$/],
  ['words', 'alphabet ', /^alphabet.*alphabet$/],
])('breaks between %s', (_name, unit, shape) => {
  const pieces = piecesOf(unit.repeat(Math.ceil(3000 / unit.length)));
  expect(pieces.length).toBeGreaterThan(5);
  for (const piece of pieces) expect(piece).toMatch(shape);
});
