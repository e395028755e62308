import {
  badArgument,
  type CellToCheck,
  checkCells,
  checkSchemas,
  ToolError,
  unchecked,
  type ValidationResult,
} from '@scratchwork/contracts';
import { type CallOptions, timerDelay } from '@scratchwork/service-kit';
import { batchesOf, type PlacedCell } from '../pads/cells.ts';
import type { Pad } from '../pads/model.ts';
import type { Definition } from '../pads/schemas.ts';
import type { PadCall } from './pad-tool.ts';
import { schemasFor } from './shared-schemas.ts';

// Calls to the validation service.

/** The service keeps the time limit itself. This much later it counts as hung. */
const GRACE_MILLISECONDS = 3000;

function timedOut({ settings }: PadCall): ToolError {
  return new ToolError(
    'VALIDATION_TIMEOUT',
    `Validation took longer than ${settings.validation_request_timeout / 1000} s.`,
    {
      hint: 'Check fewer or smaller cells at a time, or simplify the schema.',
    },
  );
}

async function within<Result>(
  milliseconds: number,
  call: PadCall,
  ask: (options: CallOptions) => Promise<Result>,
): Promise<Result> {
  if (milliseconds <= 0) throw timedOut(call);
  const hung = new AbortController();
  const timer = setTimeout(() => hung.abort(timedOut(call)), timerDelay(milliseconds + GRACE_MILLISECONDS));
  try {
    return await ask({ ...call.caller, signal: AbortSignal.any([call.signal, hung.signal]) });
  } finally {
    clearTimeout(timer);
  }
}

/** Schemas are never stored unchecked, so this fails while the service is down. */
export async function checkDefinitions(definitions: readonly Definition[], call: PadCall): Promise<void> {
  if (definitions.length === 0) return;
  const request = {
    schemas: definitions.map(({ schema }) => schema),
    timeout_ms: call.settings.validation_request_timeout,
  };
  const { problems } = await within(request.timeout_ms, call, (options) =>
    call.services.call(checkSchemas, request, options),
  );
  for (const [place, { path }] of definitions.entries()) {
    const problem = problems[place];
    if (problem) throw badArgument(path, `not a valid JSON Schema: ${problem}`);
  }
}

function identify({ cell, index }: PlacedCell): Pick<CellToCheck, 'cell_id' | 'cell_index' | 'language'> {
  return { cell_id: cell.id, cell_index: index, language: cell.language };
}

/** For each way in which a check can fail, whether that fails the call or becomes a warning. */
export type Tolerance = 'none' | 'outage' | 'outage and timeout';

export async function checkPadCells(
  pad: Pad,
  cells: readonly PlacedCell[],
  tolerance: Tolerance,
  call: PadCall,
): Promise<ValidationResult[]> {
  const deadline = Date.now() + call.settings.validation_request_timeout;
  const checkBatch = async (batch: PlacedCell[], options: CallOptions): Promise<ValidationResult[]> => {
    const textOf = await call.space.texts.getAll(batch.map(({ cell }) => cell.content));
    const request = {
      cells: batch.map((placed) => ({
        ...identify(placed),
        content: textOf(placed.cell.content),
        json_schema: placed.cell.jsonSchema,
      })),
      schemas: await schemasFor(pad, batch, call.store),
      timeout_ms: Math.max(1, deadline - Date.now()),
    };
    return (await call.services.call(checkCells, request, options)).results;
  };
  const results: ValidationResult[] = [];
  for (const batch of batchesOf(cells)) {
    const checked = await within(deadline - Date.now(), call, (options) => checkBatch(batch, options)).catch(
      (thrown: unknown) => {
        const { code, message } = ToolError.from(thrown);
        const isTolerated =
          tolerance === 'outage and timeout' || (tolerance === 'outage' && code === 'UNAVAILABLE');
        if (!isTolerated) throw thrown;
        return batch.map((placed) =>
          unchecked(identify(placed), code === 'VALIDATION_TIMEOUT' ? code : 'VALIDATION_SKIPPED', message),
        );
      },
    );
    if (tolerance !== 'outage and timeout' && checked.some(({ details }) => details.timeout))
      throw timedOut(call);
    for (const result of checked) results.push(result);
  }
  for (const { cell_id, language, errors } of results.filter(({ valid }) => !valid)) {
    // Without the messages, which quote the content.
    const fields = {
      tenant: call.caller.tenant,
      scratch_id: pad.head.id,
      cell_id,
      language,
      code: errors[0]?.code,
      errors: errors.length,
    };
    call.log.info(fields, 'validation.invalid');
  }
  return results;
}
