import { connect, Socket } from 'node:net';
import { ServerConnection } from '@jupyterlab/services';
import { ToolError } from '@scratchwork/contracts';
import { isDiskFull } from '@scratchwork/service-kit';
import { Agent, fetch, Headers, Request } from 'undici';
import { type ClientOptions, WebSocket } from 'ws';
import { exactSerializer } from './messages.ts';

export interface Address {
  url: string;
  token: string;
  socketPath?: string;
  maxOutputBytes: number;
  /** Told of each call that the server did not answer, or did not admit. */
  onFailure?: () => void;
}

const ANSWER_MS = 70_000;
/** Responses from an attached server may be larger, since only it is asked for files. */
const MAX_RESPONSE_BYTES = { ours: 8 * 1024 ** 2, attached: 160 * 1024 ** 2 };

function unavailable(problem: string): ToolError {
  return new ToolError('UNAVAILABLE', `Jupyter Server ${problem}.`, {
    hint: 'Try again in a moment. If it is an attached server, check that it runs, and its URL and token.',
  });
}

/** How to reach one Jupyter Server. A kernel can take a server over, so nothing that it says is trusted. */
export class JupyterClient implements AsyncDisposable {
  readonly settings: ServerConnection.ISettings;
  /** Setting a new token affects every later request, and every kernel connection that is reopened. */
  token: string;
  readonly #address: Address;
  readonly #agent: Agent;

  constructor(address: Address) {
    const { url, token, socketPath, maxOutputBytes } = address;
    this.#address = address;
    this.token = token;
    const dispatcher = new Agent({
      connect: { socketPath },
      headersTimeout: ANSWER_MS,
      bodyTimeout: ANSWER_MS,
      maxResponseSize: MAX_RESPONSE_BYTES[socketPath ? 'ours' : 'attached'],
    });
    this.#agent = dispatcher;
    const web = {
      Request,
      Headers,
      fetch: (request: Request) => {
        if (this.token) request.headers.set('authorization', `token ${this.token}`);
        return fetch(request, { dispatcher, redirect: 'error' });
      },
    };
    this.settings = ServerConnection.makeSettings({
      ...(web as unknown as Partial<ServerConnection.ISettings>),
      baseUrl: url.replace(/\/?$/, '/'),
      token,
      appendToken: false,
      // The library defeats caches with a bare number in the query.
      init: {},
      serializer: exactSerializer(ServerConnection.makeSettings().serializer, maxOutputBytes),
    });
  }

  /** The settings for one kernel connection, which tells of each message that is lost on the way. */
  channelSettings(onUnreadable: () => void): ServerConnection.ISettings {
    const { socketPath, maxOutputBytes } = this.#address;
    const headers = (): ClientOptions['headers'] =>
      this.token ? { authorization: `token ${this.token}` } : {};
    const options: ClientOptions = {
      perMessageDeflate: false,
      maxPayload: Math.min(500_000_000, 4 * maxOutputBytes + 16_000_000),
      // Do not connect once this client is closed: the path names a file descriptor, which may be reused for another
      // space's socket.
      ...(socketPath && {
        createConnection: () => (this.#agent.destroyed ? new Socket().destroy() : connect(socketPath)),
      }),
    };
    class KernelSocket extends WebSocket {
      constructor(url: string, protocols: string[]) {
        super(url, protocols, { ...options, headers: headers() });
      }

      /** The library throws from its handlers at a malformed message, which would end this process. */
      override emit(event: string | symbol, ...args: unknown[]): boolean {
        try {
          return super.emit(event, ...args);
        } catch {
          onUnreadable();
          return true;
        }
      }
    }
    return {
      ...this.settings,
      WebSocket: KernelSocket as unknown as ServerConnection.ISettings['WebSocket'],
    };
  }

  /** Makes a call through the library. Its errors may quote the server's paths, so they are replaced. */
  async call<Result>(request: (settings: ServerConnection.ISettings) => Promise<Result>): Promise<Result> {
    try {
      return await request(this.settings);
    } catch (error) {
      if (error instanceof ToolError) throw error;
      this.#address.onFailure?.();
      const status = error instanceof ServerConnection.ResponseError ? error.response.status : undefined;
      if (status === 401 || status === 403) throw unavailable('refuses the token');
      throw unavailable(status ? `answered with status ${status}` : 'is not answering');
    }
  }

  /** A plain REST call, whose caller judges every status that is not the fault of the server or the token. */
  request(method: string, route: string, body?: object): Promise<{ status: number; json: unknown }> {
    return this.call(async (settings) => {
      const response = await ServerConnection.makeRequest(
        settings.baseUrl + route,
        { method, body: body && JSON.stringify(body) },
        settings,
      );
      const { status } = response;
      const text = await response.text();
      if (status === 500 && isDiskFull(text))
        throw new ToolError('CAPACITY_LIMIT_REACHED', "The Jupyter Server's disk is full.");
      if (status === 401 || status >= 500 || (status === 403 && !(await this.#isAdmitted())))
        throw new ServerConnection.ResponseError(response);
      return { status, json: status < 300 && text ? (JSON.parse(text) as unknown) : null };
    });
  }

  /** Whether the server is there and takes the token. */
  answers(): Promise<boolean> {
    return this.#isAdmitted().catch(() => false);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#agent.destroy();
  }

  /**
   * Whether the server accepts the token. It takes a request of its own, since Jupyter answers 403 both to a bad token
   * and to a forbidden file.
   */
  async #isAdmitted(): Promise<boolean> {
    const response = await ServerConnection.makeRequest(
      `${this.settings.baseUrl}api/status`,
      {},
      this.settings,
    );
    await response.body?.cancel();
    return response.ok;
  }
}
