import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseSync } from 'oxc-parser';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const SOURCES = [
  'apps/{gateway,scratch-store,scene-ops,kernel-runner,validation,embedding}/src/**/*.ts',
  'apps/web/server/**/*.ts',
  'packages/{contracts,ipynb,scene,service-kit,markdown,images}/src/**/*.ts',
];

export interface ServerText {
  file: string;
  /** A `problem` is a message that follows its argument's name. `other` takes in hints and warnings. */
  role: 'message' | 'problem' | 'other';
  /** With an X for each value that is filled in. */
  text: string;
}

/** The texts that an expression can come to. Undefined if it is no text. */
function textsOf(node): string[] | undefined {
  if (node.type === 'Literal' && typeof node.value === 'string') return [node.value];
  if (node.type === 'TemplateLiteral') {
    const values = node.expressions.map((value) => textsOf(value)?.find(Boolean) ?? 'X');
    return [node.quasis.map(({ value }, at) => value.cooked + (values[at] ?? '')).join('')];
  }
  if (node.type === 'ConditionalExpression') {
    const both = [node.consequent, node.alternate].map(textsOf);
    return both.every(Boolean) ? both.flat() : undefined;
  }
  if (node.type !== 'BinaryExpression' || node.operator !== '+') return undefined;
  const [left, right] = [node.left, node.right].map(textsOf);
  return left && right && left.flatMap((start) => right.map((end) => start + end));
}

function roleOf(parent, child): ServerText['role'] | undefined {
  const name = parent.callee?.name ?? parent.callee?.property?.name ?? parent.key?.name;
  if (['description', 'describe'].includes(name) || parent.type === 'TaggedTemplateExpression')
    return undefined;
  if (parent.type === 'NewExpression' && name === 'Error') return undefined;
  if (parent.arguments?.[1] !== child) return 'other';
  if (['ToolError', 'Refusal'].includes(name)) return 'message';
  return ['badArgument', 'refine'].includes(name) ? 'problem' : 'other';
}

function* within(parent, file: string): Generator<ServerText> {
  for (const child of Object.values(parent).flat() as { type?: string }[]) {
    if (!child?.type) continue;
    const [role, texts] = [roleOf(parent, child), textsOf(child)];
    if (role && texts) yield* texts.map((text) => ({ file, role, text }));
    else if (role) yield* within(child, file);
  }
}

/** Every sentence in the services' source, except the descriptions of tools and what is only logged as a fault. */
export function serverTexts(): ServerText[] {
  return globSync(SOURCES, { cwd: ROOT, exclude: ['**/*.test.ts'] })
    .flatMap((file) => [...within(parseSync(file, readFileSync(join(ROOT, file), 'utf8')).program, file)])
    .filter(({ text }) => /\w \w/.test(text));
}
