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

export interface SchemaIssue {
  message: string;
  path: Path;
}

type Context = ValidationContext & { failures?: Failure[]; matches?: number };

function holdsHugeNumber(data: unknown): boolean {
  if (typeof data === 'number') return !(Math.abs(data) <= Number.MAX_SAFE_INTEGER);
  return typeof data === 'object' && data !== null && Object.values(data).some(holdsHugeNumber);
}

/** Whether rounding past 2^53 may have decided a keyword. It makes unequal numbers equal, but keeps their order. */
function restsOnRounding(keyword: string, rule: unknown, data: unknown, valid: boolean): boolean {
  const isSensitive =
    (/m(in|ax)imum$/i.test(keyword) && data === rule) ||
    (keyword === 'multipleOf' && typeof data === 'number') ||
    (valid ? keyword === 'const' || keyword === 'enum' : keyword === 'uniqueItems');
  return isSensitive && holdsHugeNumber(data);
}

function record(context: Context, failures: Failure[]): void {
  context.failures ??= [];
  context.failures.push(...failures.slice(0, MAX_FINDINGS - context.failures.length));
}

function failuresOf(compiled: CompiledSchema, data: unknown, doubts: SchemaIssue[]): Failure[] {
  const instance = fromJs(data as Parameters<typeof fromJs>[0]);
  let outermost: Context | undefined;
  const collector: EvaluationPlugin<Context> = {
    afterKeyword(
      [id, , rule],
      instance,
      { failures = [], matches },
      valid,
      schemaContext,
      { simpleApplicator },
    ) {
      const keyword = id.slice(id.lastIndexOf('/') + 1);
      if (doubts.length < MAX_FINDINGS && restsOnRounding(keyword, rule, value(instance), valid)) {
        const message = `"${keyword}" may have misjudged ${subjectOf(instance)}, since numbers past 2^53 are rounded`;
        doubts.push({ message, path: pathOf(instance) });
      }
      if (valid) return;
      const failure = {
        keyword: keyword === 'oneOf' && matches ? 'several' : keyword,
        rule,
        instance,
        causes: failures,
      };
      record(schemaContext, simpleApplicator ? failures : [failure]);
    },
    afterSchema(url, instance, context, valid) {
      if (valid) context.matches = (context.matches ?? 0) + 1;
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
  several: 'must match exactly one schema under "oneOf", but matches several',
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

function explain(failure: Failure): SchemaIssue[] {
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

export function judge(
  compiled: CompiledSchema,
  data: unknown,
): Record<'violations' | 'doubts', SchemaIssue[]> {
  const doubts: SchemaIssue[] = [];
  return { violations: failuresOf(compiled, data, doubts).flatMap(explain), doubts };
}
