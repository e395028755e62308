import { createInterface } from 'node:readline';
import { type Settings, ToolError } from '@scratchwork/contracts';
import { plainText } from '@scratchwork/ipynb';
import { Agent, type Dispatcher, request } from 'undici';
import { z } from 'zod';
import { clip } from '../outputs/text.ts';

/** A Hub holds a request to start or stop a server for 10 s by default, and beats every 8 s in a stream. */
const ANSWER_MS = 30_000;
const MAX_MESSAGE_CHARACTERS = 500;
const SCOPES = ['admin:users', 'servers', 'tokens'];

export const TOKEN_SECONDS = 3600;

const Server = z.object({
  ready: z.boolean(),
  pending: z.string().nullish(),
  /** Tells one run of the server from the next. */
  started: z.string().nullish(),
  url: z.string(),
});
const User = z.object({ servers: z.record(z.string(), Server) });
const Identity = z.object({ scopes: z.array(z.string()) });
const Token = z.object({ token: z.string() });
const Told = z.object({ message: z.string().nullish(), failed: z.boolean().optional() });

export type ServerState = z.output<typeof Server>;

interface Answer {
  status: number;
  json: unknown;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function messageIn(json: unknown): string {
  return clip(plainText(Told.safeParse(json).data?.message ?? ''), MAX_MESSAGE_CHARACTERS);
}

function notAnswering(): ToolError {
  return new ToolError('UNAVAILABLE', 'JupyterHub is not answering.', {
    hint: 'Try again in a moment. If it lasts, the operator must check the Hub and --jupyterhub-url.',
  });
}

function tokenRefused(problem: string): ToolError {
  return new ToolError('CONFIG_ERROR', `JupyterHub ${problem}.`, {
    hint: `The operator must set --jupyterhub-token to that of a service with the scopes ${SCOPES.join(', ')}.`,
  });
}

function unexpected(doing: string, { status, json }: Answer): ToolError {
  return new ToolError(
    'UNAVAILABLE',
    `JupyterHub did not ${doing} (status ${status}). ${messageIn(json)}`.trim(),
    {
      hint: "Try again in a moment. The Hub's log has the cause.",
    },
  );
}

export function spawnFailed(message: string): ToolError {
  return new ToolError('UNAVAILABLE', `JupyterHub could not start this space's server. ${message}`.trim(), {
    hint: "The next call tries again. The Hub's log has the cause.",
  });
}

function bodyOf<Body>(schema: z.ZodType<Body>, { status, json }: Answer): Body {
  const body = schema.safeParse(json).data;
  if (body !== undefined) return body;
  throw new ToolError(
    'CONFIG_ERROR',
    `--jupyterhub-url does not answer as a JupyterHub does (status ${status}).`,
    {
      hint: 'The operator must give the address at which people open the Hub, with its base URL.',
    },
  );
}

/** JupyterHub's REST API. The service's token goes nowhere else, since users' code can take over their server. */
export class Hub implements AsyncDisposable {
  readonly #api: URL;
  readonly #token: string;
  readonly #userPrefix: string;
  readonly #agent = new Agent({ headersTimeout: ANSWER_MS, bodyTimeout: ANSWER_MS });

  private constructor(url: string, token: string, userPrefix: string) {
    const { origin, pathname } = new URL(url);
    this.#api = new URL(`${origin}${pathname.replace(/(\/hub(\/api|\/home)?)?\/?$/, '')}/hub/api/`);
    this.#token = token;
    this.#userPrefix = userPrefix;
  }

  static from({ jupyterhub_url, jupyterhub_token, jupyterhub_user_prefix }: Settings): Hub | undefined {
    if (jupyterhub_url === undefined) return undefined;
    return new Hub(jupyterhub_url, jupyterhub_token ?? '', jupyterhub_user_prefix);
  }

  userOf(spaceKey: string): string {
    return this.#userPrefix + spaceKey;
  }

  /** Throws unless the Hub answers and the token may do all that is needed. */
  async check(): Promise<void> {
    const { scopes } = bodyOf(Identity, await this.#call('GET', 'user'));
    // A scope may have a filter, as in "servers!group=analysts".
    const missing = SCOPES.filter((scope) => !scopes.some((held) => held.split('!')[0] === scope));
    if (missing.length > 0) throw tokenRefused(`does not grant the service's token ${missing.join(', ')}`);
  }

  async hasUser(user: string): Promise<boolean> {
    return (await this.#user(user)) !== undefined;
  }

  /** Resolves to undefined unless the server runs, is starting or is stopping. */
  async server(user: string): Promise<ServerState | undefined> {
    const state = (await this.#user(user))?.servers[''];
    return state && { ...state, url: new URL(state.url, this.#api).href };
  }

  async addUser(user: string): Promise<void> {
    const answer = await this.#call('POST', `users/${encodeURIComponent(user)}`);
    if (answer.status !== 201 && answer.status !== 409) throw unexpected('add a user for this space', answer);
  }

  /** Resolves to false if the server runs or is stopping. Asking also makes the Hub notice one that has died. */
  async spawn(user: string): Promise<boolean> {
    const answer = await this.#call('POST', `users/${encodeURIComponent(user)}/server`);
    if (answer.status === 201 || answer.status === 202) return true;
    if (answer.status === 400 && (await this.server(user))) return false;
    if (answer.status !== 429) throw spawnFailed(messageIn(answer.json));
    throw new ToolError(
      'CAPACITY_LIMIT_REACHED',
      `JupyterHub has no room for another server. ${messageIn(answer.json)}`,
      {
        hint: 'Try again in a few minutes.',
      },
    );
  }

  /** Passes on what the spawner says until the start is over, and throws if it failed. */
  async followSpawn(user: string, report: (message: string) => void): Promise<void> {
    const { body } = await this.#send('GET', `users/${encodeURIComponent(user)}/server/progress`);
    try {
      for await (const line of createInterface({ input: body })) {
        const event = line.startsWith('data:') ? parsed(line.slice('data:'.length)) : undefined;
        const message = messageIn(event);
        if (Told.safeParse(event).data?.failed) throw spawnFailed(message);
        if (message) report(`JupyterHub: ${message}`);
      }
    } catch (error) {
      throw error instanceof ToolError ? error : notAnswering();
    } finally {
      await body.dump().catch(() => {});
    }
  }

  /** A token that opens this user's server and nothing else. */
  async serverToken(user: string): Promise<string> {
    const answer = await this.#call('POST', `users/${encodeURIComponent(user)}/tokens`, {
      note: 'Scratchwork',
      expires_in: TOKEN_SECONDS,
      scopes: [`access:servers!user=${user}`],
    });
    if (answer.status !== 201) throw unexpected("give a token for this space's server", answer);
    return bodyOf(Token, answer).token;
  }

  /** The Hub stops the server first, and has its spawner delete the user's storage. */
  async removeUser(user: string): Promise<void> {
    if (!(await this.hasUser(user))) return;
    const answer = await this.#call('DELETE', `users/${encodeURIComponent(user)}`);
    if (answer.status !== 204) throw unexpected("remove this space's user", answer);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#agent.destroy();
  }

  async #user(user: string): Promise<z.output<typeof User> | undefined> {
    const answer = await this.#call('GET', `users/${encodeURIComponent(user)}`);
    if (answer.status === 200 && User.safeParse(answer.json).success) return bodyOf(User, answer);
    // A wrong URL also gives 404, and a token that lacks a scope gives that or a user with no servers.
    await this.check();
    if (answer.status === 404) return undefined;
    throw unexpected("describe this space's user", answer);
  }

  async #call(method: string, route: string, body?: object): Promise<Answer> {
    const response = await this.#send(method, route, body);
    const text = await response.body.text().catch(() => Promise.reject(notAnswering()));
    const { statusCode: status } = response;
    if (status === 401 || status === 403) throw tokenRefused("refuses the service's token");
    // These come from the proxy in front of the Hub, unless they carry the Hub's own explanation.
    if (status > 500 && !messageIn(parsed(text))) throw notAnswering();
    return { status, json: parsed(text) };
  }

  /** No redirect is followed. */
  async #send(method: string, route: string, body?: object): Promise<Dispatcher.ResponseData> {
    if (!this.#token) throw tokenRefused('needs a token');
    return request(new URL(route, this.#api), {
      method,
      body: body && JSON.stringify(body),
      headers: { authorization: `token ${this.#token}`, 'content-type': 'application/json' },
      dispatcher: this.#agent,
    }).catch(() => Promise.reject(notAnswering()));
  }
}
