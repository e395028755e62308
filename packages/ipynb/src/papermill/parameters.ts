import { badArgument, type JsonObject, quote } from '@scratchwork/contracts';
import { parseExact } from '../json/parse.ts';
import { ExactNumber, type Fields, isFields } from '../json/value.ts';
import { type Notebook, tagsOf, textOf } from '../notebook.ts';
import { floatText, pythonNumber } from './literals.ts';

export interface DeclaredParameter {
  name: string;
  type?: string;
  /** As the source spells it. */
  default: string;
  help?: string;
}

export function parseParameters(given: JsonObject | string = {}): Fields {
  let parameters: unknown = given;
  try {
    if (typeof given === 'string') parameters = parseExact(given);
  } catch (error) {
    throw badArgument(['parameters'], `not valid JSON: ${(error as Error).message}.`);
  }
  if (isFields(parameters)) return parameters;
  throw badArgument(['parameters'], 'expected an object of names and values.');
}

const ASSIGNMENT = /^(?:(?:val|var|let) |\$)?([\p{L}_.][\p{L}\p{N}_.]*) *(?::([^=]{1,200}))?(?:=(?!=)|<-)/u;
const TOKEN = /"(?:[^"\\]|\\.){0,9999}"|'(?:[^'\\]|\\.){0,9999}'|[#([{)\]}]/g;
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

/** The assignments in the first cell tagged `parameters`. */
export function declaredParameters({ cells }: Notebook): DeclaredParameter[] {
  const source = textOf(cells.find((cell) => tagsOf(cell).includes('parameters'))?.source);
  const lines = source.split('\n').map((line) => line.slice(0, LONGEST_LINE));
  const declared: DeclaredParameter[] = [];
  for (let row = 0; row < lines.length; row++) {
    const [head, name, annotation] = ASSIGNMENT.exec(lines[row] ?? '') ?? [];
    if (!head || !name) continue;
    let { code, comment, opened } = scan(lines[row]?.slice(head.length) ?? '');
    while (opened > 0 && row + 1 < lines.length) {
      const next = scan(lines[++row] ?? '');
      code += next.code;
      comment = next.comment;
      opened += next.opened;
    }
    const [, commentedType, help] = /^(?:type:\s*(\S+)\s*)?(.*)$/s.exec(comment) ?? [];
    const type = annotation?.trim().replace(/^["']|["']$/g, '') ?? commentedType;
    declared.push({ name, type, default: code.replace(/;$/, ''), help: help || undefined });
  }
  return declared;
}

function pathText(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value !== 'number' && !(value instanceof ExactNumber))
    return value === null ? 'None' : undefined;
  const number = pythonNumber(value);
  return typeof number === 'number' ? floatText(number) : String(number);
}

/** Fills in `{name}`, `{name[key]}` and `{pm[run_uuid]}`. Doubled braces stand for themselves. */
export function expandPath(path: string, argument: string, parameters: Fields, runUuid: string): string {
  return path.replace(/\{\{|\}\}|\{([^{}]*)\}/g, (whole, field: string | undefined) => {
    if (field === undefined) return whole.charAt(0);
    let value: unknown = { pm: { run_uuid: runUuid }, ...parameters };
    for (const key of field.replaceAll(']', '').split('[')) {
      const isHolder = isFields(value) || Array.isArray(value);
      value = isHolder && Object.hasOwn(value as Fields, key) ? (value as Fields)[key] : undefined;
    }
    const text = pathText(value);
    if (text !== undefined) return text;
    throw badArgument([argument], `${quote(whole)} names no parameter with a plain value.`, {
      hint: 'Use {name} or {pm[run_uuid]}; write {{ and }} for the braces themselves.',
    });
  });
}
