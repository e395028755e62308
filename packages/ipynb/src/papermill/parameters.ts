import { badArgument, type JsonObject, quote } from '@scratchwork/contracts';
import { fromWire, parseExact } from '../json/parse.ts';
import { ExactNumber, type Fields, isFields } from '../json/value.ts';
import { floatText, pythonNumber } from './literals.ts';

export function parseParameters(given: JsonObject | string = {}): Fields {
  let parameters: unknown;
  try {
    parameters = typeof given === 'string' ? parseExact(given) : fromWire(given);
  } catch (error) {
    throw badArgument(['parameters'], `not valid JSON: ${(error as Error).message}.`);
  }
  if (isFields(parameters)) return parameters;
  throw badArgument(['parameters'], 'expected an object of names and values.');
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
