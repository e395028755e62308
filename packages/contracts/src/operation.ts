import { z } from 'zod';
import { parseJson } from './exact-numbers.ts';
import type { ItemName } from './items/names.ts';
import type { Paging } from './replies/paging.ts';

export const SERVICES = [
  'scratch-store',
  'embedding',
  'validation',
  'kernel-runner',
  'scene-ops',
  'web',
] as const;
export type ServiceName = (typeof SERVICES)[number];

export const TOOLSETS = ['scratch', 'diagrams', 'drafting', 'workspaces', 'notebooks', 'workbench'] as const;
export type Toolset = (typeof TOOLSETS)[number];

/** One request that a service answers at `POST /tools/<name>`. */
export interface Operation<Input extends z.ZodType = z.ZodType, Output extends z.ZodType = z.ZodType> {
  name: string;
  service: ServiceName;
  /**
   * Sets the MCP annotations, by which clients decide whether to ask for approval. A `write` only adds. Whatever may
   * overwrite, move, stop or remove something, with any arguments, is `destroy`. Only a `read` is sent again after a
   * broken connection.
   */
  effect: 'read' | 'write' | 'destroy';
  /**
   * Set for a tool that clients see as a `read` but that stores something new each time. It is never sent again after a
   * broken connection.
   */
  leavesRecord?: true;
  /** Parsed by the gateway and again by the service, so a transform must accept its own output. */
  input: Input;
  output: Output;
}

/** An operation that MCP clients may call. */
export interface Tool<Input extends z.ZodType = z.ZodType, Output extends z.ZodType = z.ZodType>
  extends Operation<Input, Output> {
  toolset: Toolset;
  description: string;
  /** Calls of one tenant with the same value of this argument reach the service in arrival order. */
  orderedBy?: string;
  /** For MCP Apps: the widget that shows this tool's calls, or that only a widget should call it. */
  ui?: { resourceUri: string } | { visibility: ['app'] };
  /** It is offered only beside a context token that allows this much. */
  needsContext?: 'read' | 'write';
  /** It works without a context token, or beside a dead one, unless the call gives this argument. */
  needsContextFor?: string;
  /**
   * It takes `workspace`, which the gateway turns into the caller's `space`. The caller needs the right to write
   * there unless the tool is a `read`, and the right to erase if the call says `permanent`.
   */
  inSpace?: true;
  /** Whether this call changes nothing in its space, so that a viewer may make it. By default, `effect` says. */
  onlyReads?(input: z.output<Input>): boolean;
  /** It takes `author`, which the gateway turns into the caller's `authors`, to filter the list of this name. */
  byAuthor?: string;
  /** The item that a call made or read. The gateway adds its `url` to the result. */
  itemOf?(output: z.output<Output>): ItemName | undefined;
  /** The gateway runs it, by calling several services. `service` is then the one that it cannot do without. */
  isComposed?: true;
  /** It may reach beyond Scratchwork: it runs the caller's code, or sends or publishes their data. */
  openWorld?: boolean;
  /** How a reply that is too long for the client is continued. Without it, such a reply is only trimmed. */
  paging?: Paging;
  /** The result for a connection that wants brief replies. It may lack only optional fields. */
  brief?(output: z.output<Output>): z.output<Output>;
  /** Replaces the usual `{ok:true, …}` reply. Such a tool advertises no output schema. */
  present?(output: z.output<Output>): Reply;
}

export interface Reply {
  content: (
    | { type: 'text'; text: string }
    | { type: 'image'; data: string; mimeType: string }
    | { type: 'resource_link'; uri: string; name: string; mimeType?: string }
  )[];
  structuredContent?: Record<string, unknown>;
}

/** What a caller passes. */
export type RequestOf<O extends Operation> = z.input<O['input']>;
/** What a handler receives, defaults filled in. */
export type InputOf<O extends Operation> = z.output<O['input']>;
export type OutputOf<O extends Operation> = z.output<O['output']>;

export interface Progress {
  progress: number;
  total?: number;
  message?: string;
}

/** The claims of a context token that scene-ops has verified. They only narrow a principal's rights. */
export interface SceneContext {
  workspaceId: string;
  sceneId?: string;
  write: boolean;
  src: 'internal' | 'external';
}

/** Who is calling. Only the gateway decides this, from the token. */
export interface Caller {
  principal: string;
  tenant: string;
  /** The key of the space that the call works in. Left out, it is the digest of `tenant`. */
  space?: string;
  /** The key of the tenant's personal space, wherever the call works. */
  personalSpace?: string | undefined;
  requestId: string;
  /** How the caller connected: one of `VIA`, or the MCP client's name. The client chooses it, so it grants nothing. */
  via?: string;
  /** Whether auth is on, and so whether the caller may be a stranger to the machine's owner. */
  authenticated?: boolean;
  /** Epoch milliseconds after which the work is abandoned. */
  deadline?: number;
  traceparent?: string;
  context?: SceneContext;
  /** The context token is the caller's only credential, so no other workspace is open to them. */
  isConfined?: boolean;
  /** The connection only reads. It may draw a new diagram of its own, and changes none that exists. */
  isReadonly?: boolean;
  /**
   * The principals who have a token of this server. Set only on calls that must tell real people from made-up names.
   */
  tokenHolders?: { id: string; readonly?: true }[];
  /** The principals whom the argument `author` names, for a tool `byAuthor`. */
  authors?: string[];
  /** The most characters of text that the client takes in a reply. */
  maxChars?: number;
  /** The most bytes that the client takes in one message. */
  maxBytes?: number;
  /** Where the caller reaches the server, with no slash at the end. Absent if no port is open. */
  baseUrl?: string;
}

/** The principal and tenant of everything while auth is off. */
export const DEFAULT_TENANT = 'default';

/** Who calls while auth is off, and when the server acts for itself. */
export const DEFAULT_IDENTITY = { principal: DEFAULT_TENANT, tenant: DEFAULT_TENANT } as const;

export function defineOperation<Input extends z.ZodType, Output extends z.ZodType>(
  operation: Operation<Input, Output>,
): Operation<Input, Output> {
  return operation;
}

function withFields<Schema extends z.ZodType>(schema: Schema, fields: z.ZodRawShape): Schema {
  if (Object.keys(fields).length === 0 || !(schema instanceof z.ZodObject)) return schema;
  return schema.extend(fields) as unknown as Schema;
}

export function defineTool<Input extends z.ZodType, Output extends z.ZodType>(
  tool: Tool<Input, Output>,
): Tool<Input, Output> {
  // The gateway deals with these fields, so the types that handlers see stay as they are.
  const input = withFields(tool.input, {
    ...(tool.paging?.skip && { offset: z.int().min(0).optional() }),
    ...(tool.inSpace && { workspace: z.string().optional() }),
  });
  const output = withFields(tool.output, tool.itemOf ? { url: z.string().optional() } : {});
  return { ...tool, input, output };
}

/** Pads and notebooks hold users' own data, such as long ids. The other services only compute with numbers. */
export function keepsDigits({ service }: Operation): boolean {
  return service === 'scratch-store' || service === 'kernel-runner';
}

/** Parses an operation's request or reply. */
export function parseJsonFor(operation: Operation, json: string): unknown {
  return keepsDigits(operation) ? parseJson(json) : JSON.parse(json);
}
