import { type Diagnostic, PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';
import { Positions } from '../positions.ts';
import { byOffset, type Report } from '../report.ts';

/** Ruff files these under lint, but CPython refuses to compile them. */
const COMPILE_ERRORS = [
  'F404',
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

export function check(text: string): Report {
  const positions = new Positions(text);
  const errors = (workspace.check(text) as Diagnostic[]).map(
    ({ message, start_location: { row, column } }) => ({
      message,
      offset: positions.offsetAt(row, column),
    }),
  );
  return { errors: errors.sort(byOffset) };
}
