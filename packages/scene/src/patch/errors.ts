import { type ErrorCode, ToolError } from '@scratchwork/contracts';

class PatchError extends ToolError {
  readonly errors: readonly string[];

  constructor(code: ErrorCode, errors: readonly string[]) {
    const more = errors.length > 1 ? ` (${errors.length - 1} more in the details.)` : '';
    super(code, `${errors[0] ?? 'The patch was refused.'}${more}`, { details: { errors } });
    this.name = new.target.name;
    this.errors = errors;
  }
}

export class PatchValidationError extends PatchError {
  constructor(errors: readonly string[]) {
    super('PATCH_VALIDATION_FAILED', errors);
  }
}

export class PatchApplyError extends PatchError {
  constructor(errors: readonly string[]) {
    super('PATCH_APPLY_FAILED', errors);
  }
}
