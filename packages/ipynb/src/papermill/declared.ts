import { type Notebook, tagsOf, textOf } from '../notebook.ts';

export interface DeclaredParameter {
  name: string;
  type?: string;
  /** As the source spells it. */
  default: string;
  help?: string;
}

const NAME = String.raw`[\p{L}_.][\p{L}\p{N}_.]*`;
const ASSIGNMENT = new RegExp(
  String.raw`^(?:(?:val|var|let) |\$)?(${NAME}(?: *, *${NAME}){0,99}) *(?::([^=]{1,200}))?(?:=(?!=)|<-)`,
  'u',
);
const TOKEN = /"(?:[^"\\]|\\.){0,9999}"|'(?:[^'\\]|\\.){0,9999}'|[#([{)\]};,]/g;
/** Reading a notebook must stay quick, whatever is pasted into its parameters cell. */
const LONGEST_LINE = 2000;

/** Parts a line from its comment, and counts the brackets that it leaves open. */
function scan(line: string): { code: string; comment: string; opened: number } {
  let opened = 0;
  for (const { 0: token, index } of line.matchAll(TOKEN)) {
    if (token === '#')
      return { code: line.slice(0, index).trim(), comment: line.slice(index + 1).trim(), opened };
    if ('([{'.includes(token)) opened++;
    if (')]}'.includes(token)) opened--;
  }
  return { code: line.trim(), comment: '', opened };
}

/** Splits code at each such mark that is outside strings and brackets. */
function splitAt(mark: ';' | ',', code: string): string[] {
  const pieces: string[] = [];
  let [opened, start] = [0, 0];
  for (const { 0: token, index } of code.matchAll(TOKEN)) {
    if ('([{'.includes(token)) opened++;
    if (')]}'.includes(token)) opened--;
    if (token !== mark || opened > 0) continue;
    pieces.push(code.slice(start, index));
    start = index + 1;
  }
  return [...pieces, code.slice(start)].map((piece) => piece.trim()).filter(Boolean);
}

/** What one statement assigns, as in `a = 1`, `a = b = 1` or `a, b = 1, 2`. */
function assignedBy(statement: string): DeclaredParameter[] {
  const targets: { names: string[]; type?: string }[] = [];
  let value = statement;
  for (let match = ASSIGNMENT.exec(value); match; match = ASSIGNMENT.exec(value)) {
    const [head, names = '', annotation] = match;
    // In the shell's `url=page?id=1` and the like, what follows the first sign is all value.
    if (targets.length > 0 && !/^\S.* =$/.test(head)) break;
    targets.push({ names: names.split(/ *, */), type: annotation?.trim().replace(/^["']|["']$/g, '') });
    value = value.slice(head.length).trim();
  }
  return targets.flatMap(({ names, type }) => {
    const items = names.length > 1 ? splitAt(',', value.replace(/^\(([^()]*)\)$/, '$1')) : [value];
    return names.map((name, place) => ({
      name,
      type,
      default:
        (items.length === names.length && items[place]) ||
        (names.length > 1 ? `(${value})[${place}]` : value),
    }));
  });
}

/**
 * The index of the first cell tagged `parameters`, or -1. Failing that, "Parameters" and the like will do, since
 * parameters that went on top instead would be overwritten by that cell's defaults.
 */
export function parametersCellIndex({ cells }: Notebook): number {
  const isAlike = (tag: string): boolean => /^parameters\.?$/i.test(tag.normalize('NFKC').trim());
  const exact = cells.findIndex((cell) => tagsOf(cell).includes('parameters'));
  return exact >= 0 ? exact : cells.findIndex((cell) => tagsOf(cell).some(isAlike));
}

/** The assignments in the first cell tagged `parameters`. */
export function declaredParameters(notebook: Notebook): DeclaredParameter[] {
  return assignmentsIn(textOf(notebook.cells[parametersCellIndex(notebook)]?.source));
}

/** A line's comment describes all that the line assigns. */
export function assignmentsIn(source: string): DeclaredParameter[] {
  const lines = source.split(/\r\n?|\n/).map((line) => line.slice(0, LONGEST_LINE));
  const declared: DeclaredParameter[] = [];
  for (let row = 0; row < lines.length; row++) {
    const line = lines[row] ?? '';
    const isIndented = /^\s/.test(line);
    let { code, comment, opened } = scan(line);
    if (isIndented || !splitAt(';', code).some((statement) => ASSIGNMENT.test(statement))) continue;
    while (opened > 0 && row + 1 < lines.length) {
      const next = scan(lines[++row] ?? '');
      code += next.code;
      comment = next.comment;
      opened += next.opened;
    }
    const [, commentedType, help] = /^(?:type:\s*(\S+)\s*)?(.*)$/s.exec(comment) ?? [];
    for (const parameter of splitAt(';', code).flatMap(assignedBy))
      declared.push({ ...parameter, type: parameter.type ?? commentedType, help: help || undefined });
  }
  return declared;
}
