import '@hyperjump/json-schema/draft-07';
import '@hyperjump/json-schema/draft-2019-09';
import { removeUriSchemePlugin, step, value } from '@hyperjump/browser';
import { setShouldValidateFormat, setShouldValidateSchema } from '@hyperjump/json-schema/draft-2020-12';
import {
  addKeyword,
  getKeyword,
  getSchema,
  type Keyword,
  Validation,
} from '@hyperjump/json-schema/experimental';
import * as Instance from '@hyperjump/json-schema/instance/experimental';
import { isJsonObject } from '@scratchwork/contracts';
import { compilePattern } from './patterns.ts';

for (const scheme of ['http', 'https', 'file']) removeUriSchemePlugin(scheme);
setShouldValidateFormat(false);
// Ajv has judged the definitions already.
setShouldValidateSchema(false);

/** Whether a reference leads into one of the standard meta-schemas, which ship with the validator. */
export async function leadsToMetaSchema(reference: string): Promise<boolean> {
  if (!/^https?:\/\/json-schema\.org\//.test(reference)) return false;
  return getSchema(reference).then(
    (found) => isJsonObject(value(found)),
    () => false,
  );
}

function amend<Compiled>(name: string, change: Partial<Keyword<Compiled>>): void {
  addKeyword({ ...getKeyword<Compiled>(`https://json-schema.org/keyword/${name}`), ...change });
}

/** A finite number as whole digits and a power of ten. */
function toDecimal(number: number): { digits: bigint; exponent: number } {
  const [mantissa = '', exponent] = number.toExponential().split('e');
  const [whole, fraction = ''] = mantissa.split('.');
  return { digits: BigInt(whole + fraction), exponent: Number(exponent) - fraction.length };
}

function isMultiple(number: number, divisor: number): boolean {
  if (!Number.isFinite(number)) return false;
  const [a, b] = [toDecimal(number), toDecimal(divisor)];
  const least = Math.min(a.exponent, b.exponent);
  return (
    (a.digits * 10n ** BigInt(a.exponent - least)) % (b.digits * 10n ** BigInt(b.exponent - least)) === 0n
  );
}

// The stock test allows an error of 1e-7, which passes any tiny number and fails large sums in cents.
amend<number>('multipleOf', {
  interpret: (divisor, instance) =>
    Instance.typeOf(instance) !== 'number' || isMultiple(Instance.value(instance), divisor),
});

// The three keywords that compile patterns, made to agree with `compilePattern`.
amend<RegExp>('pattern', { compile: async (schema) => compilePattern(value(schema)) });

amend<[RegExp, string][]>('patternProperties', {
  async compile(schema, ast) {
    const compiled: [RegExp, string][] = [];
    for (const source of Object.keys(value<object>(schema))) {
      const subschema = (await step(source, schema)) as typeof schema;
      compiled.push([compilePattern(source), await Validation.compile(subschema, ast, schema)]);
    }
    return compiled;
  },
});

amend<[Pick<RegExp, 'test'>, string]>('additionalProperties', {
  async compile(schema, ast, parent) {
    const { properties = {}, patternProperties = {} } = value<Record<string, object | undefined>>(parent);
    const patterns = Object.keys(patternProperties).map(compilePattern);
    const test = (name: string): boolean =>
      Object.hasOwn(properties, name) || patterns.some((pattern) => pattern.test(name));
    return [{ test }, await Validation.compile(schema, ast, parent)];
  },
});
