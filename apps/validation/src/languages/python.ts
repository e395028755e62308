import { type Diagnostic, PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';
import { Positions } from '../positions.ts';
import { byOffset, MAX_FINDINGS, type Problem, type Report } from '../report.ts';
import { blank } from './blank.ts';
import { findUnbalancedIn } from './brackets.ts';
import { asPlainPython, foreignCellMagic } from './ipython.ts';

/** Ruff files these under lint, but CPython refuses to compile them. */
const COMPILE_ERRORS = [
  'F404',
  'F406',
  'F407',
  'F622',
  'F701',
  'F702',
  'F706',
  'F707',
  'PLE0115',
  'PLE0117',
  'PLE0118',
  'PLE1142',
  'PLE1700',
  'F704',
];

const workspace = new Workspace(
  { 'target-version': 'py314', lint: { select: COMPILE_ERRORS } },
  PositionEncoding.Utf16,
);

/** Comments that would switch those rules off. */
const SUPPRESSION = /(?<=#)[ \t]*(?:noqa|ruff|flake8)/gi;
const LITERALS = /#[^\n]*|("""|''')(?:\\[\s\S]|[^\\])*?\1|(["'])(?:\\[\s\S]|[^\\\n])*?\2/g;

/** Looks for an unclosed bracket, which the parser reports only several lines later. */
function withOpenBracket(errors: Problem[], text: string): Problem[] {
  const at = errors[0]?.offset;
  if (at === undefined) return errors;
  const skeleton = text.replace(LITERALS, blank);
  const open = /["']/.test(skeleton) ? undefined : findUnbalancedIn(skeleton);
  return open && text.slice(open.offset, at + 1).includes('\n') ? [open] : errors;
}

/**
 * Whether `await` is used in a function that is not async. Ruff reports that like a top-level `await`, so the cell is
 * wrapped in an async function first.
 */
function awaitsInPlainFunction(text: string): boolean {
  const wrapped = `async def f():\n${text.replace(SUPPRESSION, blank).replace(/^/gm, ' ')}`;
  return (workspace.check(wrapped) as Diagnostic[]).some(({ code }) => code === 'PLE1142');
}

function checkPlain(text: string): Required<Pick<Report, 'errors' | 'warnings'>> {
  const positions = new Positions(text);
  const found = (workspace.check(text.replace(SUPPRESSION, blank)) as Diagnostic[])
    .map(({ code, message, start_location: { row, column } }) => ({
      rule: code,
      message,
      offset: positions.offsetAt(row, column),
    }))
    .sort(byOffset);
  const awaits = found.filter(
    ({ rule, message }) => rule === 'PLE1142' || message.startsWith('`await` statement'),
  );
  const isTopLevel = awaits.length > 0 && !awaitsInPlainFunction(text);
  const errors = isTopLevel ? found.filter((problem) => !awaits.includes(problem)) : found;
  const message = 'Outside an async function, this runs only in a notebook or in `python -m asyncio`';
  return {
    errors: withOpenBracket(errors, text),
    warnings: isTopLevel ? [{ code: 'POSSIBLE_SYNTAX_ERROR', message, offset: awaits[0]?.offset }] : [],
  };
}

/** What is not plain Python gets a second reading, as a notebook's kernel would read it. */
export function check(text: string): Report {
  const report = checkPlain(text);
  if (report.errors.length === 0) return report;
  const magic = foreignCellMagic(text);
  if (magic) {
    const message = `The cell was not checked, since what follows ${magic} is not Python.`;
    return { errors: [], warnings: [{ code: 'VALIDATION_SKIPPED', message }] };
  }
  const plain = asPlainPython(text);
  if (plain === text) return report;
  const [inPlain, inText] = [new Positions(plain), new Positions(text)];
  // A line may have lost a prompt at its start, so places are counted from its end.
  const placed = ({ offset = 0, ...problem }: Problem): Problem => {
    const nextLine = inPlain.locate(offset).line + 1;
    return { ...problem, offset: inText.offsetAt(nextLine) - (inPlain.offsetAt(nextLine) - offset) };
  };
  const { errors, warnings } = checkPlain(plain);
  const notice = {
    code: 'POSSIBLE_SYNTAX_ERROR',
    message: 'This is IPython syntax, which runs in a notebook and not in a script',
    offset: text.split('').findIndex((unit, at) => unit !== plain[at]),
  };
  return {
    errors: errors.slice(0, MAX_FINDINGS).map(placed),
    warnings: [notice, ...warnings.map(placed)],
  };
}
