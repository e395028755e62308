import {
  INTERNAL_ERROR,
  INVALID_REQUEST,
  type JSONRPCMessage,
  PARSE_ERROR,
  parseJSONRPCMessage,
  type RequestId,
} from '@modelcontextprotocol/server';
import {
  catalogue,
  type ErrorCode,
  isJsonObject,
  type JsonObject,
  keepsDigits,
  MAX_DEPTH,
  ToolError,
  withExactNumbers,
} from '@scratchwork/contracts';

/** JSON-RPC leaves this code to the server. */
const SERVER_ERROR = -32000;

/** How a refusal looks on the wire. */
interface Framing {
  status: number;
  rpcCode?: number;
  id?: RequestId;
  hint?: string;
  details?: JsonObject;
}

/** The failure of a request that never reaches a tool. It travels as a JSON-RPC error, with our code as its data. */
export class Refusal extends ToolError {
  readonly status: number;
  readonly #rpcCode: number;
  readonly #id: RequestId | undefined;

  constructor(code: ErrorCode, message: string, { status, rpcCode, id, ...extra }: Framing & ErrorOptions) {
    super(code, message, extra);
    this.status = status;
    this.#rpcCode = rpcCode ?? SERVER_ERROR;
    this.#id = id;
  }

  static override from(thrown: unknown): Refusal {
    if (thrown instanceof Refusal) return thrown;
    const { code, message, hint, cause } = ToolError.from(thrown);
    return new Refusal(code, message, { status: 500, rpcCode: INTERNAL_ERROR, hint, cause });
  }

  toMessage(): JsonObject {
    const error = { code: this.#rpcCode, message: this.message, data: this.toJSON() };
    return { jsonrpc: '2.0', id: this.#id ?? null, error };
  }
}

/** How much of each end of a message `idAtEdges` needs. */
export const EDGE_BYTES = 512;

const ID = String.raw`"id"\s*:\s*(-?\d{1,15}|"[ !#-[\]-~]*")\s*`;
const PLAIN_MEMBER = String.raw`"(?:jsonrpc|method)"\s*:\s*"[^"]*"\s*`;
const LEADING_ID = new RegExp(String.raw`^\s*\{\s*(?:${PLAIN_MEMBER},\s*)*${ID},`);
const TRAILING_ID = new RegExp(String.raw`,\s*${ID}(?:,\s*${PLAIN_MEMBER})*\}\s*$`);

/** The id of a request that cannot be parsed whole. Without it, a stdio client would wait for its answer for ever. */
export function idAtEdges(start: Buffer, end: Buffer = start): RequestId | undefined {
  const match =
    LEADING_ID.exec(start.toString('latin1', 0, EDGE_BYTES)) ??
    TRAILING_ID.exec(end.subarray(-EDGE_BYTES).toString('latin1'));
  const id = match?.[1];
  if (id === undefined) return undefined;
  return id.startsWith('"') ? id.slice(1, -1) : Number(id);
}

export function idOf(message: unknown): RequestId | undefined {
  const id = isJsonObject(message) ? message.id : undefined;
  return typeof id === 'string' || typeof id === 'number' ? id : undefined;
}

export function tooLarge(limit: number, id?: RequestId): Refusal {
  return new Refusal('CAPACITY_LIMIT_REACHED', `The request is larger than ${limit} bytes.`, {
    status: 413,
    rpcCode: INVALID_REQUEST,
    id,
    hint: 'Send less at once, or raise --max-request-bytes.',
    details: { limit },
  });
}

export function invalidRequest(message: string, id?: RequestId): Refusal {
  return new Refusal('VALIDATION_ERROR', message, { status: 400, rpcCode: INVALID_REQUEST, id });
}

const [QUOTE, BACKSLASH, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\[]{}');

/** Looks at the bytes, since parsing megabytes of brackets first would hold up every other caller for seconds. */
function opensTooDeep(json: Buffer): boolean {
  let depth = 0;
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) {
      for (at++; at < json.length && json[at] !== QUOTE; at++) if (json[at] === BACKSLASH) at++;
    } else if (byte === OPEN_ARRAY || byte === OPEN_OBJECT) {
      if (++depth > MAX_DEPTH) return true;
    } else if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) {
      depth--;
    }
  }
  return false;
}

const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

const TOOLS_KEEPING_DIGITS = new Set<unknown>(catalogue.filter(keepsDigits).map(({ name }) => name));

/** Gives the arguments of calls to pads and notebooks their numbers as written. The SDK needs plain ones elsewhere. */
function restoreDigits(text: string, body: unknown): void {
  let exact: { params: JsonObject }[] | undefined;
  for (const [index, message] of [body].flat().entries()) {
    if (!isJsonObject(message) || message.method !== 'tools/call' || !isJsonObject(message.params)) continue;
    if (!TOOLS_KEEPING_DIGITS.has(message.params.name)) continue;
    exact ??= [withExactNumbers(text, body)].flat() as { params: JsonObject }[];
    message.params.arguments = exact[index]?.params.arguments;
  }
}

/** Parses what a client sent, on any transport. With `toolName`, it is that tool's arguments. Throws a `Refusal`. */
export function parseBody(json: Buffer, toolName?: string): unknown {
  if (opensTooDeep(json)) {
    throw invalidRequest(`The request is nested more than ${MAX_DEPTH} deep.`, idAtEdges(json));
  }
  try {
    const text = strictUtf8.decode(json);
    const body: unknown = JSON.parse(text);
    if (TOOLS_KEEPING_DIGITS.has(toolName)) return withExactNumbers(text, body);
    restoreDigits(text, body);
    return body;
  } catch (error) {
    if (error instanceof ToolError) {
      const { code, message, hint, details } = error;
      throw new Refusal(code, message, {
        status: 413,
        rpcCode: INVALID_REQUEST,
        id: idAtEdges(json),
        hint,
        details,
      });
    }
    throw new Refusal('VALIDATION_ERROR', 'The request is not valid JSON in UTF-8.', {
      status: 400,
      rpcCode: PARSE_ERROR,
      id: idAtEdges(json),
    });
  }
}

/** The messages in a body that use this method. Revision 2025-03-26 allows several in one array. */
export function messagesCalling(method: string, body: unknown): JsonObject[] {
  return [body]
    .flat()
    .filter((message): message is JsonObject => isJsonObject(message) && message.method === method);
}

/** Throws a `Refusal` unless the body is one JSON-RPC message. */
export function asMessage(body: unknown): JSONRPCMessage {
  try {
    return parseJSONRPCMessage(body);
  } catch {
    throw invalidRequest('The request is not a JSON-RPC 2.0 message.', idOf(body));
  }
}
