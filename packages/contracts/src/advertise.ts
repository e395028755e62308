import { z } from 'zod';
import type { Operation, Tool } from './operation.ts';

/** The part of JSON Schema that tool schemas use. */
export interface PlainSchema {
  type?: string;
  description?: string;
  default?: unknown;
  enum?: unknown[];
  properties?: Record<string, PlainSchema>;
  required?: string[];
  additionalProperties?: boolean | PlainSchema;
  items?: PlainSchema;
  anyOf?: PlainSchema[];
  [keyword: string]: unknown;
}

export interface AdvertisedTool {
  name: string;
  description: string;
  inputSchema: PlainSchema & { type: 'object' };
  outputSchema?: PlainSchema & { type: 'object' };
  annotations: { readOnlyHint: boolean; destructiveHint: boolean; openWorldHint: boolean };
  _meta?: Record<string, unknown>;
}

/** Rewrites what some clients refuse, and drops what only costs the model tokens. */
function simplify(node: PlainSchema, io: 'input' | 'output'): PlainSchema {
  const { $schema, propertyNames, ...plain } = node;
  if (Array.isArray(plain.type)) {
    plain.anyOf = plain.type.map((type: string) => ({ type }));
    delete plain.type;
  }
  if (plain.minimum === Number.MIN_SAFE_INTEGER) delete plain.minimum;
  if (plain.maximum === Number.MAX_SAFE_INTEGER) delete plain.maximum;
  const extra = plain.additionalProperties;
  if (typeof extra === 'object' && Object.keys(extra).length > 0) {
    plain.additionalProperties = simplify(extra, io);
  } else if (extra !== false || io === 'output') {
    delete plain.additionalProperties;
  }
  if (plain.items) plain.items = simplify(plain.items, io);
  if (plain.anyOf) plain.anyOf = plain.anyOf.map((option) => simplify(option, io));
  if (plain.properties) {
    const entries = Object.entries(plain.properties);
    plain.properties = Object.fromEntries(entries.map(([name, child]) => [name, simplify(child, io)]));
  }
  return plain;
}

function plainSchema(schema: z.ZodType, io: 'input' | 'output'): PlainSchema {
  const options = { io, reused: 'inline', unrepresentable: 'any' } as const;
  return simplify(z.toJSONSchema(schema, options) as PlainSchema, io);
}

const inputSchemas = new WeakMap<Operation, PlainSchema>();

export function inputSchemaOf(tool: Operation): PlainSchema {
  let schema = inputSchemas.get(tool);
  if (!schema) {
    schema = plainSchema(tool.input, 'input');
    inputSchemas.set(tool, schema);
  }
  return schema;
}

function outputSchemaOf(tool: Tool): AdvertisedTool['outputSchema'] {
  const { properties, required = [] } = plainSchema(tool.output, 'output');
  return {
    type: 'object',
    properties: { ok: { type: 'boolean' }, ...properties },
    required: ['ok', ...required],
  };
}

/** Hosts from before MCP Apps 1.0 read the flat key. */
function metaOf(ui: NonNullable<Tool['ui']>): Record<string, unknown> {
  return 'resourceUri' in ui ? { ui, 'ui/resourceUri': ui.resourceUri } : { ui };
}

/**
 * Schema rules that are left out of the tool list: a model assumes them anyway, and would pay for them on every turn.
 * The gateway still checks them.
 */
const IDLE_RULES: Record<string, unknown> = {
  additionalProperties: false,
  default: false,
  minimum: 0,
  minLength: 0,
};

function withoutIdleRules(schema: PlainSchema): PlainSchema {
  return JSON.parse(JSON.stringify(schema, (key, value) => (IDLE_RULES[key] === value ? undefined : value)));
}

/** A tool's entry in `tools/list`. */
export function advertise(tool: Tool): AdvertisedTool {
  return {
    name: tool.name,
    description: tool.description,
    inputSchema: { ...withoutIdleRules(inputSchemaOf(tool)), type: 'object' },
    ...(tool.present ? {} : { outputSchema: outputSchemaOf(tool) }),
    annotations: {
      readOnlyHint: tool.effect === 'read',
      destructiveHint: tool.effect === 'destroy',
      openWorldHint: tool.openWorld ?? false,
    },
    ...(tool.ui && { _meta: metaOf(tool.ui) }),
  };
}
