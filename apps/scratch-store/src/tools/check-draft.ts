import { checkDraft, type ValidationResult } from '@scratchwork/contracts';
import { checkCellBytes } from '../pads/limits.ts';
import { inlineDefinitions } from '../pads/schemas.ts';
import { checkDefinitions, checkPadCells } from './checks.ts';
import { padTool } from './pad-tool.ts';

/** Refuses what a write would refuse, and reports what `scratch_validate` would report afterwards. */
export const draftCheck = padTool(checkDraft, async (input, call) => {
  const { scratch_id, language, content: text, json_schema: jsonSchema } = input;
  checkCellBytes(Buffer.byteLength(text), call.settings, ['content']);
  const pad = await call.space.turns.read(scratch_id, call.signal, (current) => current);
  await checkDefinitions(inlineDefinitions(jsonSchema, ['json_schema']), call);
  const cell = {
    id: 'draft',
    position: 0,
    version: 0,
    validate: true,
    language,
    content: { text },
    jsonSchema,
  };
  const [result] = await checkPadCells(pad, [{ cell, index: 0 }], 'outage and timeout', call);
  const { cell_id, cell_index, ...verdict } = result as ValidationResult;
  return verdict;
});
