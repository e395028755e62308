import {
  advertise,
  CORE_TOOLS,
  catalogue,
  inputSchemaOf,
  type PlainSchema,
  TOOLSETS,
  type Tool,
} from '@scratchwork/contracts';
import { code, GENERATED_NOTICE, page, prose, table } from './markdown.ts';

const EFFECTS: Record<Tool['effect'], string> = {
  read: 'Reads only',
  write: 'Writes',
  destroy: 'May overwrite or remove',
};

const LIMITS = {
  minimum: 'min',
  maximum: 'max',
  minLength: 'min length',
  maxLength: 'max length',
  minItems: 'min items',
  maxItems: 'max items',
};

function typeOf(schema: PlainSchema): string {
  if (schema.enum) return schema.enum.map(code).join(', ');
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(' or ');
  return schema.items ? `array of ${typeOf(schema.items)}` : (schema.type ?? 'any');
}

function argumentRows({ properties = {}, required = [] }: PlainSchema, prefix = ''): string[][] {
  return Object.entries(properties).flatMap(([name, schema]) => {
    const facts = [
      ...(required.includes(name) ? ['required'] : []),
      ...(schema.default === undefined ? [] : [`default ${code(JSON.stringify(schema.default))}`]),
      ...Object.entries(LIMITS)
        .filter(([keyword]) => keyword in schema)
        .map(([keyword, label]) => `${label} ${String(schema[keyword])}`),
    ];
    return [
      [code(prefix + name), [typeOf(schema), ...facts].join('; '), prose(schema.description ?? '')],
      ...argumentRows(schema.items ?? schema, `${prefix}${name}${schema.items ? '[]' : ''}.`),
    ];
  });
}

function shapeOf(schema: PlainSchema): string {
  if (schema.items) return `[${shapeOf(schema.items)}]`;
  if (schema.anyOf) return schema.anyOf.map(shapeOf).filter(Boolean).join(' or ');
  if (!schema.properties) return '';
  const fields = Object.entries(schema.properties).map(([name, field]) => {
    const shape = shapeOf(field);
    return `${name}${schema.required?.includes(name) ? '' : '?'}${shape && `: ${shape}`}`;
  });
  return `{${fields.join(', ')}}`;
}

function toolSection(tool: Tool): string[] {
  const { outputSchema } = advertise(tool);
  const rows = argumentRows(inputSchemaOf(tool));
  return [
    `### ${tool.name}`,
    prose(tool.description),
    rows.length > 0 ? table(['Argument', 'Type', 'Meaning'], rows) : 'It takes no arguments.',
    ...(outputSchema ? [`Result: ${code(shapeOf(outputSchema))}`] : []),
  ];
}

function toolsetSection(toolset: string): string[] {
  const tools = catalogue
    .filter((tool) => tool.toolset === toolset)
    .toSorted((a, b) => (a.name < b.name ? -1 : 1));
  if (tools.length === 0) return [];
  const index = tools.map(({ name, effect }) => [`[${code(name)}](#${name})`, EFFECTS[effect]]);
  return [`## Toolset ${code(toolset)}`, table(['Tool', 'Effect'], index), ...tools.flatMap(toolSection)];
}

export function toolsPage(): string {
  return page([
    '# Tools',
    GENERATED_NOTICE,
    'A call that succeeds returns the result shown, with `ok` true; `?` marks a field that may be absent. ' +
      'A call that fails sets `isError` and returns `{ok: false, error: {code, message, hint?, details?}}`.',
    `## Toolset ${code('core')}`,
    `These tools of the other toolsets do the main jobs, and come first in every list: ${CORE_TOOLS.map((name) => `[${code(name)}](#${name})`).join(', ')}.`,
    ...TOOLSETS.flatMap(toolsetSection),
  ]);
}
