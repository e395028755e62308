import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, test } from 'vitest';
import { checkCell } from '../check-cell.ts';
import { problemWith } from './definition.ts';
import { DRAFT_07, DRAFT_2019, DRAFT_2020 } from './dialects.ts';

const ID = '0a1b2c3d-0000-4000-8000-00000000000f';
const uri = (key) => `scratchpad://schemas/${key}`;
const entries = (schemas) =>
  Object.entries(schemas).map(([name, schema], index) => ({
    id: index === 0 ? ID : crypto.randomUUID(),
    name,
    description: '',
    schema,
  }));
const check = (language, content, json_schema, shared = {}) =>
  checkCell({ cell_id: 'a', cell_index: 0, language, content, json_schema }, entries(shared));

async function expectToSeparate(schema, shared, good, bad) {
  expect((await check('json', JSON.stringify(good), schema, shared)).details).toMatchObject({
    schema_valid: true,
  });
  expect((await check('json', JSON.stringify(bad), schema, shared)).details).toMatchObject({
    schema_valid: false,
  });
}

describe('violations', () => {
  const schema = {
    required: ['a', 'b'],
    properties: { 'é/0': { items: { type: 'integer' } } },
    additionalProperties: false,
  };
  const described = ({ errors }) => errors.map(({ code, message, details }) => [code, message, details]);

  test.each([
    ['json', '{"é/0": [1,\n  "x"],\n"c": 1}', 3],
    ['yaml', 'é/0: [1,\n  x]\nc: 1', 3],
  ])('in %s are all reported, with path and position', async (language, content, column) => {
    const result = await check(language, content, schema);
    expect(result).toMatchObject({ valid: false, details: { schema_applied: true, schema_valid: false } });
    expect(described(result)).toEqual([
      ['SCHEMA_VIOLATION', 'the document must have the key "a"', { line: 1, column: 1, path: [] }],
      ['SCHEMA_VIOLATION', 'the document must have the key "b"', { line: 1, column: 1, path: [] }],
      ['SCHEMA_VIOLATION', '["é/0"][1] must be integer, not string', { line: 2, column, path: ['é/0', 1] }],
      ['SCHEMA_VIOLATION', 'c is not allowed', { line: 3, column: 1, path: ['c'] }],
    ]);
  });

  test('stop at 100', async () => {
    const result = await check('json', JSON.stringify(Array(500).fill(1)), { items: { type: 'string' } });
    expect(result.errors.map(({ details }) => details.path[0])).toEqual([...Array(100).keys()]);
  });

  test('of anyOf are one error that gives the reasons', async () => {
    const { errors } = await check('json', '{"a": 1}', {
      properties: { a: { anyOf: [{ const: 'x' }, { minimum: 2 }] } },
    });
    expect(errors.map(({ message }) => message)).toEqual([
      'a must match a schema under "anyOf" (a must be "x"; a must be at least 2)',
    ]);
  });

  test('are sought in each YAML document, and empty text is null', async () => {
    const { errors } = await check('yaml', '1\n---\nx\n---\n2', { type: 'integer' });
    expect(errors).toMatchObject([
      { message: expect.stringMatching(/^In document 2/), details: { line: 3 } },
    ]);
    expect((await check('yaml', '', { type: 'null' })).details.schema_valid).toBe(true);
    expect((await check('yaml', '# nothing', { type: 'object' })).valid).toBe(false);
  });

  test('are sought in YAML as merged, and as YAML 1.2 reads it', async () => {
    const content = 'a: &a {on: no, day: 2024-01-01}\nb: {<<: *a}';
    const result = await check('yaml', content, {
      properties: { b: { const: { on: 'no', day: '2024-01-01' } } },
    });
    expect(result.details.schema_valid).toBe(true);
  });

  test('are found at the greatest depth that a document may have', async () => {
    const content = `${'['.repeat(511)}1${']'.repeat(511)}`;
    const { errors } = await check('json', content, { type: 'array', items: { $ref: '#' } });
    expect(errors[0].details.path).toHaveLength(511);
  });

  test('are not sought in broken text or in other languages', async () => {
    expect(await check('json', '{', schema)).toMatchObject({
      valid: false,
      details: { schema_applied: false },
    });
    expect(await check('toml', 'c = 1', schema)).toMatchObject({
      valid: true,
      checked: false,
      details: { schema_applied: false, reason: expect.stringContaining('toml') },
    });
  });

  test.each([
    ['jsonc', '// a\n{"__proto__": 1, "a": "b",}', { line: 2, column: 18 }],
    ['ndjson', '{"a": 1}\n\n{"a": "b"}', { line: 3, column: 2 }],
  ])('are found in %s', async (language, content, place) => {
    const { errors } = await check(language, content, { properties: { a: { type: 'number' } } });
    expect(errors).toMatchObject([{ code: 'SCHEMA_VIOLATION', details: { ...place, path: ['a'] } }]);
  });
});

test.each([
  ['JSON text', '{"type": "integer"}', 1, 'a'],
  ['format and unknown keywords', { type: 'string', format: 'email', nullable: true }, 'a', null],
  ['format in draft-07', { $schema: `${DRAFT_07}#`, type: 'string', format: 'date' }, 'a', 1],
  ['cents', { multipleOf: 0.01 }, 12345678901.99, 19.999],
  ['tiny multiples', { multipleOf: 1e-8 }, 3e-8, 3.5e-8],
  ['a loose pattern', { pattern: '^[\\w-.]+\\-\\d$' }, 'a.b-1', 'a b-1'],
  ['a Unicode pattern', { pattern: '^\\p{L}.$' }, 'é😀', '1😀'],
  [
    'a loose key pattern',
    { patternProperties: { '^a\\-': true }, additionalProperties: false },
    { 'a-': 1 },
    { b: 1 },
  ],
  ['an empty enum', { items: { enum: [] } }, [], [1]],
  ['__proto__', '{"properties": {"__proto__": {"type": "string"}}}', {}, JSON.parse('{"__proto__": 1}')],
  ['inherited names', { required: ['constructor'] }, { constructor: 1 }, {}],
  [
    'data that looks like a schema',
    { const: { $id: 'a', $ref: 'b' }, default: { $schema: 'c' } },
    { $id: 'a', $ref: 'b' },
    {},
  ],
  [
    'a draft-07 root reference',
    { $schema: DRAFT_07, $ref: '#/definitions/a', definitions: { a: { minimum: 1 } }, maximum: 0 },
    1,
    0,
  ],
  [
    'a pointer under an unknown keyword',
    { $ref: '#/components/a%20~1b', components: { 'a /b': { minimum: 1 } } },
    1,
    0,
  ],
  ['unevaluated items', { contains: { const: 1 }, unevaluatedItems: false }, [1, 1], [1, 2]],
  ['a meta-schema', { $ref: DRAFT_2020 }, { type: 'string' }, { type: 1 }],
])('a schema handles %s', (_name, schema, good, bad) => expectToSeparate(schema, {}, good, bad));

describe('references to shared schemas', () => {
  const positive = { minimum: 1, $defs: { negative: { $anchor: 'less', maximum: -1 } } };

  test.each([
    ['name', 'n', 'n'],
    ['id', 'n', ID],
    ['id in capitals with no hyphens', 'n', ID.replaceAll('-', '').toUpperCase()],
    ['an odd name as it is', "Zoë's 100% a/../b?", "Zoë's 100% a/../b?"],
    ['an odd name encoded', "Zoë's 100% a/b#", encodeURIComponent("Zoë's 100% a/b#")],
    ['a name with a hash', 'C#', 'C#'],
  ])('resolve by %s', async (_how, name, key) => {
    await expectToSeparate(uri(key), { [name]: positive }, 1, 0);
    await expectToSeparate({ items: { $ref: uri(key) } }, { [name]: positive }, [1], [0]);
    await expectToSeparate(uri('outer'), { [name]: positive, outer: { $ref: uri(key) } }, 1, 0);
  });

  test.each(['#/$defs/negative', '#less'])('take the fragment %s', (fragment) =>
    expectToSeparate(uri(`n${fragment}`), { n: positive }, -1, 1),
  );

  test('prefer an id to a name', () =>
    expectToSeparate(uri(ID), { a: positive, [ID]: { maximum: 0 } }, 1, 0));

  test('are named in the result', async () => {
    const { details } = await check('json', '1', uri('n'), { n: positive });
    expect(details).toEqual({ schema_applied: true, schema_valid: true, schema_ref: uri('n') });
  });

  test('may form a cycle', () => {
    const shared = {
      a: { type: 'array', items: { $ref: uri('b') } },
      b: { type: 'object', properties: { a: { $ref: uri('a') } } },
    };
    return expectToSeparate(uri('a'), shared, [{ a: [{}] }], [{ a: [[]] }]);
  });

  test('keep their own dialects', () => {
    const shared = {
      old: { $schema: DRAFT_07, items: [{ $ref: uri('new') }], additionalItems: false },
      new: { prefixItems: [{ type: 'string' }] },
    };
    return expectToSeparate({ $schema: DRAFT_2019, $ref: uri('old') }, shared, [['a']], [[1]]);
  });

  test.each([
    [DRAFT_2020, { $dynamicAnchor: 'node' }, { $dynamicRef: '#node' }],
    [DRAFT_2019, { $recursiveAnchor: true }, { $recursiveRef: '#' }],
  ])('can be extended dynamically in %s', ($schema, anchor, child) => {
    const tree = { $schema, ...anchor, properties: { child } };
    const strict = { $schema, ...anchor, $ref: uri('tree'), unevaluatedProperties: false };
    return expectToSeparate(strict, { tree }, { child: {} }, { child: { other: 1 } });
  });

  test('stay apart when they have the same $id, and resolve by a unique one', async () => {
    const $id = 'https://example.com/s';
    const version = (type) => ({ $id, $ref: `${$id}#/$defs/a`, $defs: { a: { type } } });
    const pair = { prefixItems: [{ $ref: uri('one') }, { $ref: uri('two') }] };
    await expectToSeparate(pair, { one: version('string'), two: version('integer') }, ['a', 1], ['a', 'a']);
    await expectToSeparate({ $ref: $id }, { one: version('string') }, 'a', 1);
  });

  test('see an edit at once, however indirect', async () => {
    await expectToSeparate(uri('a'), { a: { $ref: uri('b') }, b: { type: 'string' } }, 'a', 1);
    await expectToSeparate(uri('a'), { a: { $ref: uri('b') }, b: { type: 'integer' } }, 1, 'a');
  });

  test("leave nothing behind for another pad's cells", async () => {
    await check('json', '1', { $id: 'https://example.com/private', type: 'string' });
    await check('json', '1', {
      $id: DRAFT_2020,
      $vocabulary: { 'https://json-schema.org/draft/2020-12/vocab/core': true },
    });
    expect((await check('json', '1', { $ref: 'https://example.com/private' })).details.schema_applied).toBe(
      false,
    );
    await expectToSeparate({ type: 'boolean' }, {}, true, 1);
  });
});

describe('a schema that cannot be applied', () => {
  const notApplied = (code) => ({
    valid: true,
    checked: false,
    warnings: [{ code }],
    details: { schema_applied: false, reason: expect.any(String) },
  });

  test.each([
    uri('none'),
    uri('n#/nowhere'),
    uri('n#nothing'),
    uri('n#/constructor'),
    uri('%'),
    'other.json',
    `${DRAFT_2020}#/nowhere`,
  ])('warns of the reference %s', async ($ref) => {
    expect(await check('json', '[1]', { items: { $ref } }, { n: {} })).toMatchObject(
      notApplied('SCHEMA_REFERENCE_MISSING'),
    );
  });

  test('is never fetched, from a server or from disk', async () => {
    let requests = 0;
    await using server = createServer((_request, response) => response.end(`{"const": ${++requests}}`));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const onDisk = new URL('../../package.json', import.meta.url).href;
    for (const $ref of [`http://127.0.0.1:${server.address().port}/a.json`, onDisk]) {
      expect(await check('json', '0', { $ref })).toMatchObject(notApplied('SCHEMA_REFERENCE_MISSING'));
    }
    expect(requests).toBe(0);
  });

  test.each([[{ $ref: '#' }], [{ $ref: '#/a', a: { type: 5 } }]])(
    'says that %j was skipped',
    async (schema) => {
      expect(await check('json', '1', schema)).toMatchObject(notApplied('VALIDATION_SKIPPED'));
    },
  );
});

describe('definitions', () => {
  test.each([
    [{}],
    [{ $ref: uri('not yet there'), unknown: { type: 5 } }],
    [{ $schema: 'https://json-schema.org/draft-07/schema#', items: [{}] }],
    [{ $defs: { old: { $id: 'old', $schema: DRAFT_07, items: [{}] } } }],
    [{ properties: { pattern: {} }, const: { pattern: '(' } }],
  ])('%j is valid', (schema) => expect(problemWith(schema)).toBeNull());

  test.each([
    [{ properties: { a: { type: 'text' } } }, /\/properties\/a\/type.*string/],
    [{ items: [{}] }, /\/items/],
    [{ required: 'a' }, /\/required.*array/],
    [{ $schema: 5 }, /\$schema/],
    [{ $schema: 'http://json-schema.org/draft-04/schema#' }, /draft-04.*name draft-07/],
    [{ items: { pattern: '(' } }, /\/items.*regular expression/],
    [{ patternProperties: { '\\Aa\\Z': {} } }, /regular expression/],
  ])('%j is refused', (schema, problem) => expect(problemWith(schema)).toMatch(problem));
});

test.each([
  ['9223372036854775808', { maximum: 2 ** 63 }, ['NUMBER_ROUNDED']],
  ['9007199254740993', { multipleOf: 2 }, ['NUMBER_ROUNDED']],
  ['[9007199254740993]', { const: [2 ** 53] }, ['NUMBER_ROUNDED']],
  ['[9007199254740993, 9007199254740992]', { uniqueItems: true }, ['NUMBER_ROUNDED']],
  ['9007199254740993', { type: 'integer', minimum: 0, not: { enum: [1] } }, []],
  ['{"a": 1}', { dependencies: { a: ['b'] } }, ['SCHEMA_KEYWORD_IGNORED']],
  ['[1]', { $schema: DRAFT_07, prefixItems: [false] }, ['SCHEMA_KEYWORD_IGNORED']],
  [
    '1',
    { $schema: DRAFT_07, $ref: '#/definitions/a', definitions: { a: {} }, minimum: 2 },
    ['SCHEMA_KEYWORD_IGNORED'],
  ],
  ['1', { $schema: DRAFT_07, $ref: '#/definitions/a', definitions: { a: {} }, title: 'b' }, []],
])('a verdict on %s under %j comes with the warnings %j', async (content, schema, codes) => {
  const { warnings, details } = await check('json', content, schema);
  expect(details.schema_applied).toBe(true);
  expect(warnings.map(({ code }) => code)).toEqual(codes);
});

test('oneOf says when too many schemas match', async () => {
  const { errors } = await check('json', '1', {
    oneOf: [{ type: 'integer' }, { minimum: 0 }, { type: 'null' }],
  });
  expect(errors).toMatchObject([{ message: expect.stringMatching(/matches several$/) }]);
});

test('a pattern may mix Unicode classes with needless escapes', () =>
  expectToSeparate({ pattern: String.raw`^[\p{L}\_\-]+\.$` }, {}, 'é_-.', 'é_-p'));

test.each([
  [{ pattern: '^[[:alpha:]]+$' }, /no classes like/],
  [{ items: [{}] }, /prefixItems/],
])('the definition %j is refused with advice', (schema, advice) => {
  expect(problemWith(schema)).toMatch(advice);
});
