import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkCell } from '../../check-cell.ts';

const check = (content, language = 'sql') =>
  checkCell({ cell_id: 'a', cell_index: 0, language, content }, []);
const SCRIPTS = readFileSync(new URL('dialects.sql', import.meta.url), 'utf8')
  .split('-----\n')
  .slice(1);

test.each(SCRIPTS)('valid SQL is never refused (%#)', async (script) => {
  const checked = !script.startsWith('-- unchecked');
  expect(await check(script), script).toMatchObject({ valid: true, errors: [], checked });
});

test.each([
  ['SELEC name FORM (beds', '1:1', /did you mean SELECT/],
  ['SELECT 1;\nThis is not SQL.', '2:1', /No statement starts/],
  ['SELECT name FORM beds', '1:13', /did you mean FROM/],
  ['select name from beds wehre a = 1', '1:23', /did you mean WHERE/],
  ['CREATE TABEL beds (id int)', '1:8', /did you mean TABLE/],
  ['SELECT name FROM beds WHERE a = 1 AND;', '1:38', /the end of the statement/],
  ['SELECT a,, b FROM beds', '1:10', /an expression/],
  ['SELECT count(* FROM beds', '1:13', /never closed/],
  ["SELECT 'open FROM beds", '1:8', /string is never closed/],
  ['SELECT name FROM beds ORDER name', '1:23', /BY after ORDER/],
  ['SELECT name FROM beds ORDER BY a WHERE b = 1', '1:34', /WHERE/],
  ['SELECT CASE WHEN a THEN 1 FROM beds', '1:8', /no END/],
  ['SELECT b.id FROM beds b JOIN rows r r.id = b.id', '1:37', /Expected/],
  ['UPDATE beds a = 1', '1:15', /SET/],
  ['INSERT INTO beds VALUES (1 2)', '1:28', /"," before/],
  ['create table beds (\n  id int\n  name text\n)', '3:3', /"," before/],
  ["SELECT * FORM {{ ref('beds') }}", '1:10', /did you mean FROM/],
  ["SELECT * FROM {{ ref('beds') }} WHERE (a = 1", '1:39', /never closed/],
  ['SELECT * FROM beds WHERE id = %s AND', '1:37', /the end of the statement/],
  ['DO $$ BEGIN END $$;\nGO\nSELECT FROM WHERE', '3:13', /Expected/],
])('%j is refused at %s', async (content, place, message) => {
  const [error] = (await check(content)).errors;
  expect(`${error?.details.line}:${error?.details.column}`).toBe(place);
  expect(error.message).toMatch(message);
});

test("a statement that the parser lacks is named, and a dialect's name is checked as SQL", async () => {
  expect(await check('SELECT 1;\nDO $$ BEGIN END $$;', 'postgresql')).toMatchObject({
    valid: true,
    checked: false,
    warnings: [{ code: 'VALIDATION_SKIPPED', details: { line: 2 } }],
  });
});
