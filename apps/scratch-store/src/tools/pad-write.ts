import { type Outline, quote, ToolError, type ValidationResult } from '@scratchwork/contracts';
import { describeChange } from '@scratchwork/service-kit';
import { padIn } from '../pad-turns.ts';
import type { Change } from '../pads/cell-edits.ts';
import { selectCells } from '../pads/cells.ts';
import { now } from '../pads/clock.ts';
import { type Conflict, conflictError, shownBy } from '../pads/conflicts.ts';
import type { Content, Pad, Stamp } from '../pads/model.ts';
import { withShown } from '../pads/readers.ts';
import { recorded } from '../pads/revisions.ts';
import { cellOutline, padView } from '../pads/views.ts';
import { stampOf } from '../pads/writes.ts';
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

/**
 * A pure step from a pad to its next version. It may run twice: once as a trial, for `gate`.
 * It is given the space's namespaces only if it locks the space.
 */
export type Edit<Made extends Change> = (pad: Pad, stamp: Stamp, namespaces: readonly string[]) => Made;

/** A write that is refused if it may undo someone else's change to a cell. */
export interface GuardedEdit<Made extends Change> {
  edit: Edit<Made>;
  conflictIn: (pad: Pad, writer: string) => Conflict | undefined;
  /** What the call would put in that cell. */
  offered?: Content;
}

/** The diff starts from the last version that the caller knows. Failing that, it starts from the text that it offered. */
async function explain(
  conflict: Conflict,
  uid: number,
  offered: Content | undefined,
  { space }: PadCall,
): Promise<ToolError> {
  if (!conflict.text) return conflictError(conflict);
  const { cell } = conflict.placed;
  const known = await space.history.findCell(uid, cell.id, conflict.text.isKnown);
  const base = known?.content ?? offered ?? { text: '' };
  const textOf = await space.texts.getAll([base, cell.content]);
  return conflictError(conflict, describeChange(textOf(base), textOf(cell.content)));
}

type Prepared<Made extends Change> = Edit<Made> | GuardedEdit<Made>;

/**
 * The path of every write to an existing pad. `prepare` does the slow work, during the call's turn on the pad, and
 * returns the edit, which then runs inside a transaction. A write that may move the pad to another namespace
 * locks the space.
 */
export async function writePad<Made extends Change>(
  input: WriteOptions & { scratch_id: string },
  call: PadCall,
  prepare: (current: () => Promise<Pad>) => Prepared<Made> | Promise<Prepared<Made>>,
  lock: 'pad' | 'space' = 'pad',
): Promise<{ change: Made; reply: WriteReply }> {
  const done = await call.space.turns.take(input.scratch_id, call.signal, async (turn) => {
    let seen: Pad | undefined;
    const current = async (): Promise<Pad> => (seen ??= await turn.current());
    const prepared = await prepare(current);
    const { edit, conflictIn, offered }: GuardedEdit<Made> =
      typeof prepared === 'function' ? { edit: prepared, conflictIn: () => undefined } : prepared;
    const gated = input.reject_invalid
      ? await gate(edit(await current(), stampOf(call.caller, now()), []), call)
      : undefined;
    const outcome = await turn.commit(lock, async (transaction) => {
      const pad = await padIn(transaction, input.scratch_id);
      // Another replica has written to the pad since it was looked at.
      if (seen && (seen.head.uid !== pad.head.uid || seen.head.version !== pad.head.version))
        return undefined;
      const stamp = stampOf(call.caller, now());
      const conflict = conflictIn(pad, stamp.writer);
      if (conflict) {
        await transaction.put(withShown(pad, stamp.writer, pad, shownBy(conflict)));
        return { conflict, uid: pad.head.uid };
      }
      const change = edit(pad, stamp, lock === 'space' ? await transaction.namespaces() : []);
      const { pad: next, revisions } = recorded(pad, change, stamp);
      await transaction.put(next, call.settings.history_age > 0 ? revisions : []);
      return { change };
    });
    if (outcome?.conflict) throw await explain(outcome.conflict, outcome.uid, offered, call);
    return outcome && { change: outcome.change, reply: await replyTo(outcome.change, gated, input, call) };
  });
  return done ?? writePad(input, call, prepare, lock);
}
