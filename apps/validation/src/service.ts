import {
  type CellToCheck,
  checkCells,
  checkSchemas,
  type SharedSchema,
  ToolError,
  unchecked,
  type ValidationResult,
} from '@scratchwork/contracts';
import { type CallContext, implement, type Logger, type Service, timerDelay } from '@scratchwork/service-kit';
import { hasChecker } from './languages/index.ts';
import { CheckerDied, type CheckerProcess } from './pool/checker-process.ts';
import { Pool } from './pool/pool.ts';

/** Aborts when the caller leaves, or with `VALIDATION_TIMEOUT` when the time is up. */
function timeLimit(milliseconds: number, caller: AbortSignal): Disposable & { signal: AbortSignal } {
  const controller = new AbortController();
  const expire = (): void =>
    controller.abort(
      new ToolError('VALIDATION_TIMEOUT', 'The check ran out of time and was stopped.', {
        hint: 'Check less at once, or simplify any "pattern" that can backtrack.',
      }),
    );
  const timer = setTimeout(expire, timerDelay(milliseconds));
  return {
    signal: AbortSignal.any([caller, controller.signal]),
    [Symbol.dispose]: () => clearTimeout(timer),
  };
}

function tooDeep({ cell_id, cell_index, language }: CellToCheck): ValidationResult {
  const reason = 'The cell is nested too deeply to be parsed.';
  const errors = [{ code: 'SYNTAX_ERROR', message: reason }];
  return {
    cell_id,
    cell_index,
    language,
    valid: false,
    checked: true,
    errors,
    warnings: [],
    details: { reason },
  };
}

export function createValidationService(log: Logger): Service & { close: () => Promise<void> } {
  const pool = new Pool();

  /**
   * Runs work in a checker process. A process that was killed from outside says nothing about the input, so the work is
   * retried once. `CheckerDied` is thrown only for a stack overflow.
   */
  async function inChecker<Result>(
    { tenant, signal }: Pick<CallContext, 'tenant' | 'signal'>,
    work: (checker: CheckerProcess) => Promise<Result>,
  ): Promise<Result> {
    for (let triesLeft = 1; ; triesLeft--) {
      try {
        return await pool.use(tenant, signal, work);
      } catch (error) {
        if (!(error instanceof CheckerDied)) throw error;
        log.warn({ cause: error.message }, 'checker.died');
        if (error.overflowed) throw error;
        if (triesLeft > 0) continue;
        throw new ToolError('UNAVAILABLE', 'The checker process failed twice.', {
          hint: 'Try again, with smaller cells if they are huge.',
        });
      }
    }
  }

  async function judge(
    cells: readonly CellToCheck[],
    schemas: SharedSchema[],
    context: Pick<CallContext, 'tenant' | 'signal'>,
  ): Promise<ValidationResult[]> {
    const parsed = cells.filter(({ language }) => hasChecker(language));
    const verdicts: ValidationResult[] = [];
    for (let next = parsed[0]; next; next = parsed[verdicts.length]) {
      try {
        await inChecker(context, (checker) =>
          checker.checkCells(parsed.slice(verdicts.length), schemas, (verdict) => verdicts.push(verdict)),
        );
      } catch (error) {
        const unfinished = parsed.slice(verdicts.length);
        if (error instanceof CheckerDied) {
          verdicts.push(...unfinished.slice(0, 1).map(tooDeep));
        } else if (error instanceof ToolError && error.code === 'VALIDATION_TIMEOUT') {
          for (const cell of unfinished) verdicts.push(unchecked(cell, 'VALIDATION_TIMEOUT', error.message));
        } else throw error;
      }
    }
    const byCell = new Map(parsed.map((cell, index) => [cell, verdicts[index]]));
    return cells.map(
      (cell) =>
        byCell.get(cell) ??
        unchecked(cell, 'VALIDATION_SKIPPED', `There is no checker for ${cell.language}.`),
    );
  }

  return {
    handlers: [
      implement(checkCells, async ({ cells, schemas, timeout_ms }, { tenant, signal }) => {
        using limit = timeLimit(timeout_ms, signal);
        return { results: await judge(cells, schemas, { tenant, signal: limit.signal }) };
      }),
      implement(checkSchemas, async ({ schemas, timeout_ms }, { tenant, signal }) => {
        using limit = timeLimit(timeout_ms, signal);
        const context = { tenant, signal: limit.signal };
        return { problems: await inChecker(context, (checker) => checker.checkSchemas(schemas)) };
      }),
    ],
    problem: () => pool.problem(),
    close: () => pool.close(),
  };
}
