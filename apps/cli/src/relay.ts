import { isDeepStrictEqual } from 'node:util';
import {
  isJSONRPCNotification,
  isJSONRPCRequest,
  isJSONRPCResponse,
  type JSONRPCMessage,
  type JSONRPCRequest,
  PARSE_ERROR,
  PROTOCOL_VERSION_META_KEY,
  type RequestId,
  type StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import { type JsonObject, mayLoseDigits, parseJson, type ToolError } from '@scratchwork/contracts';
import { createLogger, readLines } from '@scratchwork/service-kit';
import { parseObject } from './parse-object.ts';
import { explain, transportTo } from './remote.ts';
import type { Remote } from './remote-options.ts';

const SERVER_ERROR = -32000;

interface Pending {
  request: JSONRPCRequest;
  controller: AbortController;
  done: PromiseWithResolvers<void>;
}

function write(message: object): void {
  process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
}

/** A tool call fails as any tool does, so that the model reads why. */
function failureOf({ id, method, params }: JSONRPCRequest, error: ToolError): object {
  if (method !== 'tools/call') {
    return { id, error: { code: SERVER_ERROR, message: `${error.message} ${error.hint}`, data: error } };
  }
  const content = [{ type: 'text', text: JSON.stringify({ ok: false, error }) }];
  const revisionFields = params?._meta?.[PROTOCOL_VERSION_META_KEY] ? { resultType: 'complete' } : {};
  return { id, result: { ...revisionFields, isError: true, content } };
}

/**
 * Restores exact numbers. The SDK rounds them as it parses the structured result, but the text block that repeats it
 * keeps them.
 */
function withDigits(result: JsonObject): JsonObject {
  const text = (result.content as { text?: string }[] | undefined)?.[0]?.text;
  if (!result.structuredContent || !text?.startsWith('{"ok":true') || !mayLoseDigits(text)) return result;
  const isRepeated = isDeepStrictEqual(JSON.parse(text), result.structuredContent);
  return isRepeated ? { ...result, structuredContent: parseJson(text) } : result;
}

/** Passes messages on as they are, so that the two ends settle the protocol revision between them. */
class Relay {
  readonly #remote: Remote;
  readonly #transport: StreamableHTTPClientTransport;
  readonly #pending = new Map<RequestId, Pending>();
  readonly #log = createLogger('relay');

  constructor(remote: Remote) {
    this.#remote = remote;
    const url = new URL(remote.url);
    // The server then keeps each message within what a stdio client takes.
    url.searchParams.set('stdio', 'true');
    this.#transport = transportTo({ ...remote, url });
    this.#transport.onmessage = (message) => this.#fromServer(message);
  }

  async run(): Promise<void> {
    await this.#transport.start();
    await readLines(process.stdin, (line) => {
      const message = parseObject(line);
      if (message) this.#fromClient(message as JSONRPCMessage);
      else if (line.trim()) write({ id: null, error: { code: PARSE_ERROR, message: 'Not a JSON object.' } });
    });
    await Promise.all([...this.#pending.values()].map(({ done }) => done.promise));
  }

  #fromClient(message: JSONRPCMessage): void {
    if (isJSONRPCRequest(message)) {
      this.#forward(message);
    } else if (isJSONRPCNotification(message) && message.method === 'notifications/cancelled') {
      // Dropping the request's connection cancels it in every revision.
      this.#settle(message.params?.requestId as RequestId)?.controller.abort();
    } else {
      this.#transport.send(message).catch((error: unknown) => this.#report(error));
    }
  }

  #forward(request: JSONRPCRequest): void {
    const controller = new AbortController();
    this.#pending.set(request.id, { request, controller, done: Promise.withResolvers() });
    const fail = (cause?: unknown): void => {
      if (this.#settle(request.id)) write(failureOf(request, this.#report(cause)));
    };
    this.#transport.send(request, { requestSignal: controller.signal, onRequestStreamEnd: fail }).catch(fail);
  }

  #fromServer(message: JSONRPCMessage): void {
    const id = isJSONRPCResponse(message) ? message.id : undefined;
    const answered = id === undefined ? undefined : this.#settle(id);
    if (answered?.request.method === 'initialize' && 'result' in message) {
      this.#transport.setProtocolVersion(String(message.result.protocolVersion));
    }
    write('result' in message ? { ...message, result: withDigits(message.result) } : message);
  }

  #settle(id: RequestId): Pending | undefined {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    pending?.done.resolve();
    return pending;
  }

  #report(cause: unknown): ToolError {
    const error = explain(cause, this.#remote);
    this.#log.warn(error.toJSON(), 'relay.failed');
    return error;
  }
}

/** Carries MCP between stdio and a server's Streamable HTTP, until stdin has ended and all is answered. */
export async function relay(remote: Remote): Promise<void> {
  const clientLeft = new Promise((resolve) => process.stdout.on('error', resolve));
  await Promise.race([new Relay(remote).run(), clientLeft]);
}
