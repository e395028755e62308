import {
  type CompiledSchema,
  type EvaluationPlugin,
  interpret,
  type ValidationContext,
} from '@hyperjump/json-schema/experimental';
import { fromJs, type JsonNode, value } from '@hyperjump/json-schema/instance/experimental';
import { quote } from '@scratchwork/contracts';
import { MAX_FINDINGS, type Path } from '../report.ts';

interface Failure {
  keyword: string;
  /** The keyword's value, as the validator compiled it. */
  rule: unknown;
  instance: JsonNode;
  /** What failed inside `anyOf` and the like. */
  causes: Failure[];
}

type Context = ValidationContext & { failures?: Failure[] };

function record(context: Context, failures: Failure[]): void {
  context.failures ??= [];
  context.failures.push(...failures.slice(0, MAX_FINDINGS - context.failures.length));
}

function failuresOf(compiled: CompiledSchema, data: unknown): Failure[] {
  const instance = fromJs(data as Parameters<typeof fromJs>[0]);
  let outermost: Context | undefined;
  const collector: EvaluationPlugin<Context> = {
    afterKeyword([id, , rule], instance, { failures = [] }, valid, schemaContext, { simpleApplicator }) {
      if (valid) return;
      const keyword = id.slice(id.lastIndexOf('/') + 1);
      record(schemaContext, simpleApplicator ? failures : [{ keyword, rule, instance, causes: failures }]);
    },
    afterSchema(url, instance, context) {
      if (context.ast[url] === false)
        record(context, [{ keyword: 'false', rule: false, instance, causes: [] }]);
      outermost = context;
    },
  };
  if (interpret(compiled, instance, { plugins: [collector] }).valid) return [];
  return outermost?.failures?.length
    ? outermost.failures
    : [{ keyword: '', rule: null, instance, causes: [] }];
}

function pathOf(node: JsonNode): Path {
  const { parent } = node;
  if (!parent) return [];
  if (parent.type === 'array') return [...pathOf(parent), parent.children.indexOf(node)];
  const key = parent.type === 'property' && parent.children[0];
  return key ? [...pathOf(parent), value<string>(key)] : pathOf(parent);
}

function subjectOf(node: JsonNode): string {
  const steps = pathOf(node).map((step) =>
    typeof step === 'number'
      ? `[${step}]`
      : /^[\p{L}\w$-]{1,80}$/u.test(step)
        ? `.${step}`
        : `[${quote(step)}]`,
  );
  const isKey = node.parent?.type === 'property' && node.parent.children[0] === node;
  return `${isKey ? 'the key of ' : ''}${steps.join('').replace(/^\./, '') || 'the document'}`;
}

/** Each completes a sentence about the value, with % standing for the keyword's own value. */
const DEMANDS: Record<string, string> = {
  false: 'is not allowed',
  const: 'must be %',
  enum: 'must be one of %',
  minimum: 'must be at least %',
  maximum: 'must be at most %',
  exclusiveMinimum: 'must be greater than %',
  exclusiveMaximum: 'must be less than %',
  multipleOf: 'must be a multiple of %',
  minLength: 'must have a length of at least %',
  maxLength: 'must have a length of at most %',
  pattern: 'must match the pattern %',
  minItems: 'must have at least % item(s)',
  maxItems: 'must have at most % item(s)',
  uniqueItems: 'must not repeat an item',
  minProperties: 'must have at least % key(s)',
  maxProperties: 'must have at most % key(s)',
  contains: 'has too few or too many items that match "contains"',
  not: 'must not match the schema under "not"',
  anyOf: 'must match a schema under "anyOf"',
  oneOf: 'must match exactly one schema under "oneOf"',
};

function demandsOf({ keyword, rule, instance }: Failure): string[] {
  const has = (key: string): boolean => Object.hasOwn(value<object>(instance), key);
  const lacking = (keys: string[]): string[] =>
    keys.filter((key) => !has(key)).map((key) => `must have the key ${quote(key)}`);
  if (keyword === 'type') return [`must be ${[rule].flat().join(' or ')}, not ${instance.type}`];
  if (keyword === 'required') return lacking(rule as string[]);
  if (keyword === 'dependentRequired' || keyword === 'dependencies') {
    return (rule as [string, unknown][]).flatMap(([key, needs]) =>
      has(key) && Array.isArray(needs)
        ? lacking(needs).map((demand) => `${demand}, since it has ${quote(key)}`)
        : [],
    );
  }
  const shown = rule instanceof RegExp ? rule.source : [rule].flat().join(', ');
  return [(DEMANDS[keyword] ?? 'does not match the schema').replace('%', () => shown)];
}

function explain(failure: Failure): { message: string; path: Path }[] {
  const { keyword, instance, causes } = failure;
  const reasons = /^(any|one)Of$/.test(keyword) ? causes.slice(0, 4) : [];
  const because = reasons
    .map((cause) => `${subjectOf(cause.instance)} ${demandsOf(cause)[0] ?? 'does not match'}`)
    .join('; ');
  const own = demandsOf(failure).map((demand) => ({
    message: `${subjectOf(instance)} ${demand}${because && ` (${because})`}`,
    path: pathOf(instance),
  }));
  // Draft-07's `dependencies` holds both lists of keys and schemas.
  return keyword === 'dependencies' ? [...own, ...causes.flatMap(explain)] : own;
}

export function findViolations(compiled: CompiledSchema, data: unknown): { message: string; path: Path }[] {
  return failuresOf(compiled, data).flatMap(explain);
}
