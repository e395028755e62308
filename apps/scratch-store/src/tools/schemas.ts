import {
  badArgument,
  findSchema,
  quote,
  scratchGetSchema,
  scratchListSchemas,
  scratchUpsertSchema,
} from '@scratchwork/contracts';
import { revised } from '../pads/cells.ts';
import { upserted } from '../pads/schemas.ts';
import { compareText } from '../pads/views.ts';
import { checkDefinitions } from './checks.ts';
import { padTool } from './pad-tool.ts';
import { writePad } from './pad-write.ts';

const list = padTool(scratchListSchemas, ({ scratch_id }, { space, signal }) =>
  space.turns.read(scratch_id, signal, ({ details }) => ({
    scratch_id,
    schemas: details.schemas.toSorted(
      (a, b) =>
        compareText(a.description.toLowerCase(), b.description.toLowerCase()) || compareText(a.name, b.name),
    ),
  })),
);

const get = padTool(scratchGetSchema, ({ scratch_id, schema_id }, { space, signal }) =>
  space.turns.read(scratch_id, signal, ({ details }) => {
    const schema = findSchema(details.schemas, schema_id);
    if (schema) return { schema };
    throw badArgument(['schema_id'], `the pad has no schema with the id or name ${quote(schema_id)}.`, {
      code: 'NOT_FOUND',
      hint: 'scratch_list_schemas shows its schemas.',
    });
  }),
);

const upsert = padTool(scratchUpsertSchema, async (input, call) => {
  const { change } = await writePad(input, call, async () => {
    await checkDefinitions([{ schema: input.schema.schema, path: ['schema', 'schema'] }], call);
    return (pad, stamp) => {
      const { entries, entry } = upserted(pad.details.schemas, { ...input.schema, path: ['schema'] });
      return {
        pad: revised({ ...pad, details: { ...pad.details, schemas: entries } }, stamp),
        written: [],
        entry,
      };
    };
  });
  return { schema: change.entry };
});

export const schemaTools = [list, get, upsert];
