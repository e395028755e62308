import { type Outline, quote, ToolError, type ValidationResult } from '@scratchwork/contracts';
import { padIn, type Turn } from '../pad-turns.ts';
import type { Change } from '../pads/cell-edits.ts';
import { selectCells } from '../pads/cells.ts';
import { now } from '../pads/clock.ts';
import type { Pad } from '../pads/model.ts';
import { cellOutline, padView } from '../pads/views.ts';
import type { Draft } from '../storage/draft.ts';
import { checkPadCells } from './checks.ts';
import type { PadCall } from './pad-tool.ts';

export interface WriteOptions {
  reject_invalid?: boolean;
  include_cells?: boolean;
}

export interface WriteReply {
  scratchpad: Outline;
  validation?: ValidationResult[];
}

/** A misspelt reference must not let through what its schema would have refused. */
function withSchemasFound(validation: ValidationResult[]): ValidationResult[] {
  for (const { cell_id, warnings } of validation) {
    const missing = warnings.find(({ code }) => code === 'SCHEMA_REFERENCE_MISSING');
    if (!missing) continue;
    const message = `Cell ${quote(cell_id)} cannot be checked, so nothing was written. ${missing.message}`;
    throw new ToolError('VALIDATION_ERROR', message, {
      hint: 'Correct the reference, or add the schema with scratch_upsert_schema. scratch_list_schemas names those of the pad.',
      details: { validation },
    });
  }
  return validation;
}

/** With `reject_invalid`, checks every cell that the change would write, and fails unless all pass. */
export async function gate({ pad, written }: Change, call: PadCall): Promise<ValidationResult[]> {
  const validation = await checkPadCells(pad, written, 'none', call);
  const invalid = validation.find(({ valid }) => !valid);
  if (!invalid) return withSchemasFound(validation);
  throw new ToolError(
    'VALIDATION_ERROR',
    `The content of cell ${quote(invalid.cell_id)} is invalid, so nothing was written.`,
    {
      hint: 'Fix the errors in details.validation, or leave out reject_invalid to store it as it is.',
      details: { validation },
    },
  );
}

/** The reply to a committed write. Unless `gate` has checked them, the cells marked `validate` or given a schema are checked now. */
export async function replyTo(
  { pad, written }: Change,
  gated: ValidationResult[] | undefined,
  options: WriteOptions,
  call: PadCall,
): Promise<WriteReply> {
  const marked = written.filter(({ cell }) => cell.validate || cell.jsonSchema !== undefined);
  const validation = gated ?? (await checkPadCells(pad, marked, 'outage and timeout', call));
  const listed = options.include_cells ? selectCells(pad, {}) : written;
  return {
    scratchpad: padView(pad, listed.map(cellOutline)),
    validation: validation.length > 0 ? validation : undefined,
  };
}

function record(draft: Draft, { pad, displaced }: Change, { settings }: PadCall): void {
  draft.put(pad);
  if (!displaced || settings.history_age === 0) return;
  const { uid, version, updatedAt } = pad.head;
  draft.revisions.push({ uid, revision: { ...displaced, revision: version, at: updatedAt } });
}

/** A pure step from a pad to its next version. It may run twice: once as a trial, for `gate`. */
export type Edit<Made extends Change> = (pad: Pad, at: number) => Made;

/**
 * The path of every write to an existing pad. `prepare` does the slow work, during the call's turn on the
 * pad, and returns the edit; the edit then runs inside a transaction.
 */
export function writePad<Made extends Change>(
  input: WriteOptions & { scratch_id: string },
  call: PadCall,
  prepare: (turn: Turn) => Edit<Made> | Promise<Edit<Made>>,
): Promise<{ change: Made; reply: WriteReply }> {
  return call.tenant.turns.take(input.scratch_id, call.signal, async (turn) => {
    const edit = await prepare(turn);
    const gated = input.reject_invalid ? await gate(edit(await turn.current(), now()), call) : undefined;
    const change = await turn.commit(async (draft) => {
      const made = edit(await padIn(draft, input.scratch_id), now());
      record(draft, made, call);
      return made;
    });
    return { change, reply: await replyTo(change, gated, input, call) };
  });
}
