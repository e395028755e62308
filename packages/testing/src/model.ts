import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { FORMATS, type ModelFormat, type ModelTurn } from './model-formats.ts';

interface Message {
  role: string;
  content: unknown;
}

interface Body {
  system?: { text: string }[];
  messages?: Message[];
  /** The messages, in OpenAI's Responses API. */
  input?: Message[];
  tools?: { name?: string; function?: { name: string } }[];
}

/** What the model was asked, the same for every provider. */
interface ModelRequest {
  system: string;
  /** In the provider's format, less the system prompt. */
  messages: Message[];
  tools: string[];
  headers: IncomingHttpHeaders;
  body: unknown;
  /** Resolves when the answer is over: to true if the caller hung up on it. */
  abandoned: Promise<boolean>;
}

type Responder = (request: ModelRequest) => ModelTurn;

function requestOf(body: Body, { headers }: IncomingMessage, response: ServerResponse): ModelRequest {
  const messages = body.messages ?? body.input ?? [];
  const prompts = messages.filter(({ role }) => role === 'system').map(({ content }) => String(content));
  return {
    system: [...(body.system ?? []).map(({ text }) => text), ...prompts].join('\n'),
    messages: messages.filter(({ role }) => role !== 'system'),
    tools: (body.tools ?? []).map((tool) => tool.name ?? tool.function?.name ?? ''),
    headers,
    body,
    abandoned: new Promise((resolve) => response.once('close', () => resolve(!response.writableEnded))),
  };
}

/** A language model on loopback that says what it is told to, in Anthropic's or OpenAI's stream format. */
class ScriptedModel {
  /** Those since the last `script`. */
  requests: ModelRequest[] = [];
  readonly #server = createServer((incoming, response) => {
    this.#answer(incoming, response).catch(() => response.destroy());
  });
  #turns: (ModelTurn | Responder)[] = [];
  #responder: Responder | undefined;
  #calls = 0;

  async listen(): Promise<this> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    return this;
  }

  /** The flags that point a stack at this model. */
  flags(provider: keyof typeof FORMATS = 'anthropic'): string[] {
    const url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/v1`;
    return ['--ai-provider', provider, '--ai-base-url', url, '--ai-model', 'scripted'];
  }

  /** Answers the next requests with these turns, one each, and any after them with "Done." */
  script(...turns: (ModelTurn | Responder)[]): void {
    [this.#turns, this.#responder, this.requests] = [turns, undefined, []];
  }

  /** Answers every request with this, and records none. */
  always(responder: Responder): void {
    this.#responder = responder;
  }

  async stop(): Promise<void> {
    this.#server.closeAllConnections();
    await once(this.#server.close(), 'close');
  }

  async #answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const format = Object.values(FORMATS).find(({ path }) => path === incoming.url);
    if (!format) return void response.writeHead(404).end();
    const request = requestOf((await json(incoming)) as Body, incoming, response);
    if (!this.#responder) this.requests.push(request);
    const next = this.#responder ?? this.#turns.shift() ?? { text: 'Done.' };
    await this.#play(typeof next === 'function' ? next(request) : next, format, response);
  }

  async #play(turn: ModelTurn, format: ModelFormat, response: ServerResponse): Promise<void> {
    const { status, cut, message = 'Scripted failure.' } = turn;
    if (turn.isMute) return;
    if (status) {
      response.writeHead(status, { 'content-type': 'application/json', 'retry-after': '0' });
      return void response.end(JSON.stringify(format.error(message)));
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for await (const event of format.events(turn, () => `call_${++this.#calls}`)) {
      if (response.destroyed) return;
      await new Promise((resolve) => response.write(event, resolve));
    }
    if (cut === 'drop') response.destroy();
    else response.end(cut === 'error' ? format.errorEvent(message) : undefined);
  }
}

export function startModel(): Promise<ScriptedModel> {
  return new ScriptedModel().listen();
}
