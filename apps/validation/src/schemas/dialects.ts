import { isJsonObject, type JsonObject } from '@scratchwork/contracts';

export const DRAFT_07 = 'http://json-schema.org/draft-07/schema';
export const DRAFT_2019 = 'https://json-schema.org/draft/2019-09/schema';
export const DRAFT_2020 = 'https://json-schema.org/draft/2020-12/schema';
export type Dialect = typeof DRAFT_07 | typeof DRAFT_2019 | typeof DRAFT_2020;

/** The dialect that a schema names, or `inherited` if it names none, or undefined if it names an unknown one. */
export function dialectOf({ $schema }: JsonObject, inherited: Dialect = DRAFT_2020): Dialect | undefined {
  if (typeof $schema !== 'string') return inherited;
  // People mix up http and https, and the final "#" is optional.
  const name = $schema.replace(/^https?:|#$/g, '');
  if (name === '//json-schema.org/schema') return DRAFT_2020;
  return ([DRAFT_07, DRAFT_2019, DRAFT_2020] as const).find((dialect) => dialect.endsWith(`:${name}`));
}

/** Keywords whose value is a schema or a list of them. */
const HOLDS_SCHEMAS = new Set(
  `additionalItems additionalProperties allOf anyOf contains else if items not oneOf prefixItems propertyNames
   then unevaluatedItems unevaluatedProperties`.split(/\s+/),
);

/** Keywords whose value maps names to schemas. */
const NAMES_SCHEMAS = new Set(
  '$defs definitions dependencies dependentSchemas patternProperties properties'.split(' '),
);

/** Keywords that can fail a value by themselves. */
const ASSERTS = new Set(
  `const dependentRequired enum exclusiveMaximum exclusiveMinimum maxContains maxItems maxLength maxProperties
   maximum minContains minItems minLength minProperties minimum multipleOf pattern required type
   uniqueItems`.split(/\s+/),
);

/** Whether a keyword, references aside, has a bearing on the verdict. */
export function affectsVerdict(keyword: string): boolean {
  if (keyword === '$defs' || keyword === 'definitions') return false;
  return ASSERTS.has(keyword) || HOLDS_SCHEMAS.has(keyword) || NAMES_SCHEMAS.has(keyword);
}

/** Keywords that belong to other dialects. */
const FOREIGN: Record<Dialect, RegExp> = {
  [DRAFT_07]: /^(dependent|unevaluated|prefixItems|m..Contains)/,
  [DRAFT_2019]: /^(dependencies|prefixItems)/,
  [DRAFT_2020]: /^(dependencies|additionalItems)/,
};

/** Says which of a schema's own keywords were meant to count, and do not in this dialect. */
export function ignoredKeywords(schema: JsonObject, dialect: Dialect): string[] {
  const isHidden = dialect === DRAFT_07 && typeof schema.$ref === 'string';
  const where = `${isHidden ? 'beside "$ref" ' : ''}in ${/draft-07|\d+-\d+/.exec(dialect)?.[0]}`;
  return Object.keys(schema)
    .filter((keyword) => affectsVerdict(keyword) && (isHidden || FOREIGN[dialect].test(keyword)))
    .map((keyword) => `The schema's "${keyword}" has no effect ${where}; "$schema" sets the dialect`);
}

/**
 * A shallow copy of a schema, with each direct subschema that is an object replaced. `at` leads to it.
 * Values under `const`, `examples` and the like are data, however much they look like schemas.
 */
export function mapSubschemas(
  schema: JsonObject,
  replace: (subschema: JsonObject, at: string[]) => unknown,
): JsonObject {
  const visit = (value: unknown, ...at: string[]): unknown =>
    isJsonObject(value) ? replace(value, at) : value;
  const mapKeyword = (keyword: string, value: unknown): unknown => {
    if (HOLDS_SCHEMAS.has(keyword)) {
      return Array.isArray(value)
        ? value.map((item, index) => visit(item, keyword, String(index)))
        : visit(value, keyword);
    }
    if (!NAMES_SCHEMAS.has(keyword) || !isJsonObject(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [name, visit(item, keyword, name)]),
    );
  };
  return Object.fromEntries(
    Object.entries(schema).map(([keyword, value]) => [keyword, mapKeyword(keyword, value)]),
  );
}
