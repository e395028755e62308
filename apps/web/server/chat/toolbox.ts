import {
  Client,
  INVALID_PARAMS,
  ProtocolError,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import {
  catalogue,
  type ErrorBody,
  isJsonObject,
  type JsonObject,
  quote,
  ToolError,
} from '@scratchwork/contracts';
import { bypassProxyFor } from '@scratchwork/service-kit';
import { type JSONSchema7, jsonSchema, type ToolSet } from 'ai';
import type { ModelCall } from './model.ts';

export type ToolOutcome = (JsonObject & { ok: true }) | { ok: false; error: ErrorBody };

interface Access {
  url: string;
  token: string;
  sceneId: string;
  traceparent?: string;
}

const FOR_WIDGETS = new Set(catalogue.filter(({ ui }) => ui).map(({ name }) => name));

export function refusal(code: ErrorBody['code'], message: string): ToolOutcome {
  return { ok: false, error: { code, message } };
}

function outcomeOf(text: string, isError: boolean): ToolOutcome {
  const parsed: unknown = text.startsWith('{') ? JSON.parse(text) : undefined;
  if (isJsonObject(parsed) && 'ok' in parsed) return parsed as ToolOutcome;
  return isError ? refusal('INTERNAL_ERROR', text) : { ok: true, text };
}

/** The gateway's tools as one chat's context token opens them. It holds no other credential. */
export class Toolbox {
  /** They carry no `execute`, so the SDK only reports the model's calls. */
  readonly tools: ToolSet = Object.create(null);
  readonly #client = new Client(
    { name: 'scratchwork-scene-chat', version: '1' },
    { versionNegotiation: { mode: { pin: '2026-07-28' } } },
  );
  readonly #takeScene = new Set<string>();
  #sceneId = '';
  #status = 0;

  async open({ url, token, sceneId, traceparent }: Access, signal: AbortSignal): Promise<void> {
    const headers = { authorization: `Bearer ${token}`, ...(traceparent && { traceparent }) };
    bypassProxyFor(new URL(url));
    const transport = new StreamableHTTPClientTransport(new URL(url), {
      requestInit: { headers },
      fetch: async (address, init) => {
        const response = await fetch(address, init);
        this.#status = response.status;
        return response;
      },
    });
    this.#sceneId = sceneId;
    await this.#client.connect(transport, { signal });
    for (const { name, description, inputSchema } of (await this.#client.listTools({}, { signal })).tools) {
      if (FOR_WIDGETS.has(name)) continue;
      this.tools[name] = { description, inputSchema: jsonSchema(inputSchema as JSONSchema7) };
      if (inputSchema.required?.includes('sceneId')) this.#takeScene.add(name);
    }
  }

  /** A failure that the model can act on is returned. One that ends the chat is thrown. */
  async executeToolCall({ toolName: name, input }: ModelCall, signal: AbortSignal): Promise<ToolOutcome> {
    if (!this.tools[name])
      return refusal('FORBIDDEN', `${quote(name)} is not available in this conversation.`);
    if (!isJsonObject(input))
      return refusal('VALIDATION_ERROR', 'The arguments are not a whole JSON object.');
    const args = this.#takeScene.has(name) ? { ...input, sceneId: input.sceneId ?? this.#sceneId } : input;
    this.#status = 0;
    try {
      const { content, isError = false } = await this.#client.callTool({ name, arguments: args }, { signal });
      return outcomeOf(content[0]?.type === 'text' ? content[0].text : '', isError);
    } catch (error) {
      if (error instanceof ProtocolError && error.code === INVALID_PARAMS)
        return refusal('NOT_FOUND', error.message);
      if (this.#status === 401) {
        throw new ToolError('INVALID_CONTEXT_TOKEN', 'This reply has outlasted its access to the workspace.');
      }
      if (this.#status === 429)
        throw new ToolError('RATE_LIMITED', 'You have made too many calls this minute.');
      if (this.#status === 400 || this.#status === 413) {
        return refusal('VALIDATION_ERROR', 'The arguments are too large, or nested too deep.');
      }
      throw new ToolError('UNAVAILABLE', 'A tool call broke off. Check the scene before you try again.');
    }
  }

  close(): Promise<void> {
    return this.#client.close().catch(() => {});
  }
}
