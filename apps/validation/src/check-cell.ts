import {
  type CellToCheck,
  type Finding,
  isSchemaReference,
  type SharedSchema,
  type ValidationResult,
} from '@scratchwork/contracts';
import { loadChecker, mainNameOf } from './languages/index.ts';
import { namePastedCause } from './pasted.ts';
import { Positions } from './positions.ts';
import { MAX_FINDINGS, type Problem, type Report } from './report.ts';
import { checkAllowingSnippets } from './snippets.ts';

const MAX_MESSAGE_LENGTH = 500;
const LEFT_UNCHECKED = new Set(['VALIDATION_SKIPPED', 'SCHEMA_REFERENCE_MISSING']);

/** Editors add a byte-order mark and their own line ends, which change neither verdict nor position. */
function normalise(content: string): string {
  return content
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .toWellFormed();
}

function lineEndWarnings({ language, content }: CellToCheck): Problem[] {
  if (mainNameOf(language) !== 'sh' || !content.includes('\r\n')) return [];
  return [{ code: 'LINE_ENDINGS', message: 'The lines end in CRLF; a shell needs LF to run this' }];
}

function toFindings(problems: Problem[], positions: Positions): Finding[] {
  return problems.slice(0, MAX_FINDINGS).map(({ message, code, offset, path }) => ({
    code,
    message:
      message.length > MAX_MESSAGE_LENGTH
        ? `${message.slice(0, MAX_MESSAGE_LENGTH).toWellFormed()}…`
        : message,
    ...((offset !== undefined || path) && {
      details: { ...(offset !== undefined && positions.locate(offset)), ...(path && { path }) },
    }),
  }));
}

async function checkAgainstSchema(
  { json_schema, language }: CellToCheck,
  { documents, errors: syntaxErrors }: Report,
  shared: readonly SharedSchema[],
): Promise<Required<Pick<Report, 'errors' | 'warnings'>> & Pick<ValidationResult, 'details'>> {
  if (json_schema === undefined) return { errors: [], warnings: [], details: {} };
  const isReference = typeof json_schema === 'string' && isSchemaReference(json_schema);
  const details = { schema_applied: false, ...(isReference && { schema_ref: json_schema }) };
  if (syntaxErrors.length > 0) return { errors: [], warnings: [], details };
  if (!documents) {
    const message = `The schema was not applied, since the cell is ${language} and not JSON or YAML.`;
    return { errors: [], warnings: [{ code: 'VALIDATION_SKIPPED', message }], details };
  }
  const { applySchema } = await import('./schemas/apply.ts');
  const outcome = await applySchema(json_schema, shared, documents());
  if ('obstacle' in outcome) {
    return { errors: [], warnings: [outcome.obstacle], details };
  }
  const { errors, warnings } = outcome;
  return {
    errors,
    warnings,
    details: { ...details, schema_applied: true, schema_valid: errors.length === 0 },
  };
}

/** Judges a cell whose language has a checker. This may crash or never end, so only a checker process calls it. */
export async function checkCell(
  cell: CellToCheck,
  shared: readonly SharedSchema[],
): Promise<ValidationResult> {
  const { cell_id, cell_index } = cell;
  const language = mainNameOf(cell.language);
  const text = normalise(cell.content);
  const check = await loadChecker(language);
  const syntax = await checkAllowingSnippets(check, text, language);
  const schema = await checkAgainstSchema(cell, syntax, shared);
  // What is missing at the end belongs to the last line written, however many blank ones follow.
  const end = text.replace(/(?<![ \t\n])[ \t\n]+$/, '').length;
  const syntaxErrors = syntax.errors.slice(0, MAX_FINDINGS).map((error) => ({
    code: 'SYNTAX_ERROR',
    ...namePastedCause(error, text, language),
    offset: error.offset === text.length ? end : error.offset,
  }));
  const positions = new Positions(text);
  const errors = toFindings([...syntaxErrors, ...schema.errors], positions);
  const warnings = toFindings(
    [...schema.warnings, ...lineEndWarnings(cell), ...(syntax.warnings ?? [])],
    positions,
  );
  const reason = warnings.find(({ code = '' }) => LEFT_UNCHECKED.has(code))?.message;
  return {
    cell_id,
    cell_index,
    language: cell.language,
    valid: errors.length === 0,
    checked: errors.length > 0 || reason === undefined,
    errors,
    warnings,
    details: { ...schema.details, ...(reason && { reason }) },
  };
}
