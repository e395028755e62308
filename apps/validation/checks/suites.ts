import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { JsonObject, ValidationResult } from '@scratchwork/contracts';
import { checkCell } from '../src/check-cell.ts';
import { problemWith } from '../src/schemas/definition.ts';
import { DRAFT_07, DRAFT_2019, DRAFT_2020 } from '../src/schemas/dialects.ts';

interface SchemaGroup {
  description: string;
  schema: JsonObject | boolean;
  tests: { description: string; data: unknown; valid: boolean }[];
}

const DIALECTS: Record<string, string> = {
  draft7: DRAFT_07,
  'draft2019-09': DRAFT_2019,
  'draft2020-12': DRAFT_2020,
};

function readCorpus<Shape>(name: string): Shape {
  const folder = process.env.CORPORA;
  if (!folder) throw new Error('Set CORPORA to the folder that holds json-schema.json and yaml.json.');
  return JSON.parse(readFileSync(join(folder, name), 'utf8')) as Shape;
}

function check(language: string, content: string, json_schema?: JsonObject): Promise<ValidationResult> {
  return checkCell({ cell_id: 'case', cell_index: 0, language, content, json_schema }, []);
}

function report(name: string, right: number, total: number, target: number): void {
  console.log(
    `${name}: ${right} of ${total} right (${((100 * right) / total).toFixed(1)}%; target ${target}%)`,
  );
  if (!(100 * right >= target * total && total > 0)) process.exitCode = 1;
}

async function checkSchemaSuite(draft: string, groups: SchemaGroup[]): Promise<void> {
  const tally = { right: 0, wrong: 0, unchecked: 0, remote: 0 };
  for (const group of groups) {
    const body = typeof group.schema === 'boolean' ? { allOf: [group.schema] } : group.schema;
    const schema = { $schema: DIALECTS[draft], ...body };
    const mayBeRemote = JSON.stringify(schema).includes('localhost:1234');
    for (const { description, data, valid } of group.tests) {
      const result = await check('json', JSON.stringify(data), schema);
      const applied = result.details.schema_applied && problemWith(schema) === null;
      const outcome = applied
        ? result.valid === valid
          ? 'right'
          : 'wrong'
        : mayBeRemote
          ? 'remote'
          : 'unchecked';
      tally[outcome]++;
      if (outcome === 'wrong' || outcome === 'unchecked')
        console.log(`  ${outcome}: ${group.description}: ${description}`);
    }
  }
  report(`JSON Schema ${draft}`, tally.right, tally.right + tally.wrong + tally.unchecked, 99);
  console.log(`  ${tally.wrong} wrong in silence; ${tally.remote} more need a remote schema, and say so`);
  if (tally.wrong > 0) process.exitCode = 1;
}

async function checkYamlSuite(cases: { id: string; yaml: string; valid: boolean }[]): Promise<void> {
  let right = 0;
  for (const { id, yaml, valid } of cases) {
    const result = await check('yaml', yaml);
    if (result.valid === valid) right++;
    else console.log(`  ${id}: ${result.errors[0]?.message ?? 'accepted, though invalid'}`);
  }
  report('YAML', right, cases.length, 98);
}

const drafts = readCorpus<Record<string, Record<string, SchemaGroup[]>>>('json-schema.json');
for (const [draft, keywords] of Object.entries(drafts))
  await checkSchemaSuite(draft, Object.values(keywords).flat());
await checkYamlSuite(readCorpus('yaml.json'));
