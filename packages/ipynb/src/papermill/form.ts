import { entriesOf, fieldsOf } from '../json/value.ts';
import { kernelNameOf, languageOf, type Notebook, tagsOf, textOf } from '../notebook.ts';
import { assignmentsIn, declaredParameters } from './declared.ts';
import { INJECTED_TAG } from './prepare.ts';
import { readLiteral } from './read-literal.ts';
import { translateParameters } from './translate.ts';

export type ValueType = 'text' | 'integer' | 'float' | 'boolean' | 'list' | 'map' | 'none';

/** A parameter as a form shows it. */
export interface ParameterField {
  name: string;
  help?: string;
  /** What a changed value must be. Absent if the default does not say, as `None` or a calculation does not. */
  type?: ValueType;
  /** As the source spells it. Absent if the notebook does not declare the parameter. */
  default?: string;
  /** What a run uses if nothing is changed. */
  shown: string;
  /** The same as JSON text. Absent if the notebook works it out. */
  json?: string;
  /** An earlier run put this value in, over the default. */
  isInjected: boolean;
}

type Value = Pick<ParameterField, 'shown' | 'json'>;

const ANNOTATIONS = new Map<string | undefined, ValueType>([
  ['str', 'text'],
  ['int', 'integer'],
  ['float', 'float'],
  ['bool', 'boolean'],
]);
const BY_FIRST_CHARACTER: Record<string, ValueType> = {
  '"': 'text',
  '[': 'list',
  '{': 'map',
  t: 'boolean',
  f: 'boolean',
  n: 'none',
};
const EXPECTED: Partial<Record<ValueType, string>> = {
  integer: 'a number',
  float: 'a number',
  boolean: 'True or False',
  list: 'a list, such as [1, "a"]',
  map: 'a map, such as {"a": 1}',
};

export function typeOfJson(json: string): ValueType {
  return BY_FIRST_CHARACTER[json.charAt(0)] ?? (/^-?\d+$/.test(json) ? 'integer' : 'float');
}

function valueFrom(code: string, json = readLiteral(code)): Value {
  return { json, shown: json?.startsWith('"') ? (JSON.parse(json) as string) : code };
}

/** What the injected cell assigns. The metadata has the same in any language, unless the cell was edited since. */
function injectedValues(notebook: Notebook): Map<string, Value> {
  const cell = notebook.cells.find((one) => tagsOf(one).includes(INJECTED_TAG));
  const source = textOf(cell?.source);
  const recorded = fieldsOf(fieldsOf(notebook.metadata?.papermill).parameters);
  const assigned = new Map(assignmentsIn(source).map((one) => [one.name, valueFrom(one.default)]));
  try {
    if (translateParameters(recorded, kernelNameOf(notebook), languageOf(notebook)) !== source)
      return assigned;
  } catch {
    return assigned;
  }
  return new Map(
    entriesOf(recorded).map(([name, value]) => {
      const json = JSON.stringify(value);
      const read = assigned.get(name);
      return [name, read?.json === undefined ? valueFrom(json, json) : read];
    }),
  );
}

/** The parameters of a notebook, with the values that a run of it would use. */
export function parameterFields(notebook: Notebook): ParameterField[] {
  const fields = new Map<string, ParameterField>();
  const typeOf = ({ json }: Value): ValueType | undefined =>
    json === undefined || json === 'null' ? undefined : typeOfJson(json);
  for (const { name, help, type, default: code } of declaredParameters(notebook)) {
    const value = valueFrom(code);
    const wanted = typeOf(value) ?? ANNOTATIONS.get(type);
    fields.set(name, { name, help, type: wanted, default: code, ...value, isInjected: false });
  }
  for (const [name, value] of injectedValues(notebook))
    fields.set(name, {
      name,
      ...fields.get(name),
      type: fields.get(name)?.type ?? typeOf(value),
      ...value,
      isInjected: true,
    });
  return [...fields.values()];
}

/** What a field's text stands for: JSON text, or a problem, or neither if the notebook works the value out. */
export function readField(field: ParameterField, typed: string): { json?: string; problem?: string } {
  const { type, name } = field;
  if (typed === field.shown) return { json: field.json };
  if (type === 'text') return { json: JSON.stringify(typed) };
  const json = readLiteral(typed);
  if (json === undefined && typed.trim() === field.default) return {};
  if (type === undefined) return { json: json ?? JSON.stringify(typed) };
  const found = json === undefined ? undefined : typeOfJson(json);
  if (type === 'float' && found === 'integer') return { json: `${json}.0` };
  if (found === 'none' || (found && EXPECTED[found] === EXPECTED[type])) return { json };
  return { problem: `${name} must be ${EXPECTED[type]}.` };
}

/**
 * The `parameters` of a run that uses what the form shows, as JSON text. Any parameter replaces the whole injected
 * cell, so the values that it holds are given again. Throws if that cannot be done.
 */
export function parametersFrom(
  fields: readonly ParameterField[],
  typed: ReadonlyMap<string, string>,
): string {
  const isChanged = ({ name, shown }: ParameterField): boolean => (typed.get(name) ?? shown) !== shown;
  if (!fields.some(isChanged)) return '{}';
  const given = fields
    .filter((field) => field.isInjected || isChanged(field))
    .flatMap((field) => {
      const { json, problem } = readField(field, typed.get(field.name) ?? field.shown);
      if (problem) throw new Error(problem);
      if (json !== undefined) return `${JSON.stringify(field.name)}:${json}`;
      if (isChanged(field)) return [];
      throw new Error(
        `${field.name} is worked out in the injected cell, which this run replaces. Give it a value.`,
      );
    });
  if (given.length === 0) throw new Error(`To use the defaults, delete the cell tagged ${INJECTED_TAG}.`);
  return `{${given.join()}}`;
}
