// A real gateway in this process, in front of a real service server whose handlers the test scripts.
import { mkdtempSync, rmSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import {
  adoptDefaultTenant,
  catalogue,
  checkpointHealth,
  embeddingStatus,
  type JsonObject,
  keepReply,
  locateSpace,
  notePerson,
  padStatistics,
  readDefaultOwner,
  renderStoredDiagram,
  type ServiceName,
  storeDrawing,
  ToolError,
} from '@scratchwork/contracts';
import { type Gateway, startGateway } from '@scratchwork/gateway';
import {
  type CallContext,
  createLogger,
  createServiceServer,
  type Endpoint,
  endpointVariables,
  implement,
  loadSettings,
  type WrittenSettings,
} from '@scratchwork/service-kit';
import { commandEnvironment, Log } from '@scratchwork/testing';
import { TestClient } from '@scratchwork/testing/client';
import { connectV1, connectV2, type Route } from '@scratchwork/testing/sdks';
import { onTestFinished, vi } from 'vitest';

/** A read that is ordered by pad and has a small reply. */
export const PROBE = 'scratch_list_schemas';
/** What a client that shows no widget is offered. */
export const LISTED = catalogue.filter(
  ({ ui, needsContext }) => !needsContext && !(ui && 'visibility' in ui),
);
const STDIO_GATEWAY = fileURLToPath(new URL('stdio-gateway.ts', import.meta.url));

/** The Unix socket shares all its code with the port, and has tests of its own. */
export const WAYS = (['http', 'sse', 'stdio'] as const).flatMap((transport) =>
  (['v1', 'v2'] as const).map((sdk) => ({ transport, sdk })),
);

export const eventually = <Value>(check: () => Value | Promise<Value>) =>
  vi.waitFor(check, { timeout: 60_000, interval: 10 });

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'sw-gateway-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function settingsOf(flags: WrittenSettings) {
  return loadSettings({ flags: { http_port: 0, enable_stdio: false, ...flags }, env: {} }).settings;
}

export function toolCall(id: number | string, args: unknown = { scratch_id: 'a' }, name = PROBE) {
  return { jsonrpc: '2.0', id, method: 'tools/call', params: { name, arguments: args } };
}

export const PING = { jsonrpc: '2.0', id: 1, method: 'ping' };
export const bearer = (token: string) => ({ authorization: `Bearer ${token}` });

interface Received extends CallContext {
  name: string;
  input: JsonObject;
  /** Lets a held call finish. */
  release(): void;
}

interface Sent {
  method?: string;
  headers?: Record<string, string>;
  /** Sent as it is if it is text or bytes, and otherwise as JSON. */
  body?: unknown;
  socketPath?: string;
  signal?: AbortSignal;
}

class Rig {
  readonly folder = temporaryFolder();
  readonly log = new Log();
  /** Every call that reached the service, in order. */
  readonly received: Received[] = [];
  readonly located: ServiceName[] = [];
  readonly down = new Set<ServiceName>();
  /** Services that are somewhere else than in this rig. */
  readonly elsewhere: Partial<Record<ServiceName, Endpoint>> = {};
  /** By operation name. */
  readonly script: Record<string, (call: Received) => unknown> = {
    [PROBE]: ({ input }) => ({ scratch_id: input.scratch_id, schemas: [] }),
    adopt_default_tenant: () => ({}),
    note_person: () => ({}),
  };
  /** Calls for which this is true wait for their `release`, or until they are aborted. */
  holds = (call: Received) => String(call.input.scratch_id).startsWith('slow');
  problem: string | undefined;
  gateway!: Gateway;
  stopService!: () => Promise<unknown>;
  url = '';
  readonly endpoint = { address: join(this.folder, 'service.sock'), secret: 'secret' };
  readonly #flags: WrittenSettings;

  constructor(flags: WrittenSettings) {
    this.#flags = flags;
  }

  get probes() {
    return this.received.filter(({ name }) => name === PROBE);
  }

  probe(index: number) {
    return eventually(
      () => this.probes[index] ?? Promise.reject(new Error(`Call ${index} has not arrived.`)),
    );
  }

  logged(event: string) {
    return this.log.records.filter((record) => record.event === event);
  }

  async startService() {
    const operations = [
      ...catalogue,
      renderStoredDiagram,
      storeDrawing,
      adoptDefaultTenant('scratch-store'),
      padStatistics,
      embeddingStatus,
      checkpointHealth,
      keepReply,
      notePerson,
    ];
    const service = await createServiceServer({
      secret: this.endpoint.secret,
      log: createLogger('service', 'silent'),
      problem: async () => this.problem,
      handlers: [
        implement(readDefaultOwner('scratch-store'), () => ({})),
        implement(locateSpace, () => ({
          id: this.folder,
          space: 'records' as const,
          hasFiles: false,
          usesHub: true,
          known: [],
        })),
        ...operations.map((operation) =>
          implement(operation, (input, context) =>
            this.#answer(operation.name, input as JsonObject, context),
          ),
        ),
      ],
    });
    await service.listen({ path: this.endpoint.address });
    this.stopService = () => {
      service.server.closeAllConnections();
      return service.close();
    };
    onTestFinished(this.stopService);
  }

  async startGateway() {
    const record = (level: string) => (fields: object | string, event?: string) =>
      this.log.records.push(
        typeof fields === 'string' ? { level, event: fields } : { level, event: event ?? '', ...fields },
      );
    const levels = ['debug', 'info', 'warn', 'error'].map((level) => [level, record(level)]);
    this.gateway = await startGateway({
      settings: settingsOf({ shutdown_timeout: 1, ...this.#flags }),
      locate: async (service) => {
        this.located.push(service);
        if (this.down.has(service)) throw new ToolError('UNAVAILABLE', `The ${service} service is down.`);
        return this.elsewhere[service] ?? this.endpoint;
      },
      log: Object.fromEntries(levels),
      version: '1.2.3',
    });
    this.url = String(this.logged('gateway.listening').at(-1)?.url);
    onTestFinished(() => this.gateway.close());
  }

  /** The command line and environment of a second gateway, on stdio. */
  stdioCommand(flags: WrittenSettings = {}) {
    const names = endpointVariables('scratch-store');
    const all = { ...this.#flags, enable_http: false, enable_sse: false, ...flags };
    return {
      args: [STDIO_GATEWAY, JSON.stringify(all)],
      env: commandEnvironment({
        [names.address]: this.endpoint.address,
        [names.secret]: this.endpoint.secret,
      }),
    };
  }

  async connect({
    transport = 'http',
    sdk = 'v2',
    token,
    path,
    headers,
    capabilities,
  }: Partial<(typeof WAYS)[number]> & {
    token?: string;
    path?: string;
    headers?: Record<string, string>;
    capabilities?: object;
  } = {}) {
    const route: Route =
      transport === 'stdio'
        ? { kind: transport, ...this.stdioCommand(), onStderr: (stream) => this.log.follow(stream) }
        : {
            kind: transport,
            url: new URL(path ?? (transport === 'sse' ? '/sse' : '/mcp'), this.url),
            options: { requestInit: { headers: { ...(token && bearer(token)), ...headers } } },
          };
    const client = new TestClient(await (sdk === 'v1' ? connectV1 : connectV2)(route, capabilities));
    onTestFinished(() => client.close());
    return client;
  }

  /** Resolves once the response has begun. */
  open(path: string, { method, headers, body, socketPath, signal }: Sent = {}) {
    const isRaw = body === undefined || typeof body === 'string' || Buffer.isBuffer(body);
    const options = {
      method: method ?? (body === undefined ? 'GET' : 'POST'),
      headers: {
        accept: 'application/json, text/event-stream',
        'content-type': 'application/json',
        ...headers,
      },
      socketPath,
      signal,
    };
    return new Promise<IncomingMessage>((resolve, reject) => {
      request(this.url + path, options, resolve)
        .on('error', reject)
        .end(isRaw ? body : JSON.stringify(body));
    });
  }

  /** `messages` holds the JSON of the response, or of each event if it is a stream. */
  async send(path: string, sent?: Sent) {
    const response = await this.open(path, sent);
    const body = await text(response);
    const { headers } = response;
    const texts = headers['content-type']?.includes('json') ? [body] : (body.match(/(?<=^data: ).+/gm) ?? []);
    const messages = texts.map((json) => JSON.parse(json));
    return { status: response.statusCode, headers, body, messages, json: messages.at(-1) };
  }

  /** Opens an SSE stream, and resolves to it and to the path that takes its posts. */
  async openSse(headers?: Record<string, string>) {
    const stream = await this.open('/sse', { headers });
    let heard = '';
    stream
      .on('error', () => {})
      .on('data', (chunk) => {
        heard += chunk;
      });
    const endpoint = await eventually(
      () => /^data: (\/.+)$/m.exec(heard)?.[1] ?? Promise.reject(new Error(heard)),
    );
    return { stream, endpoint, heard: () => heard };
  }

  async #answer(name: string, input: JsonObject, context: CallContext) {
    const { promise, resolve, reject } = Promise.withResolvers<void>();
    const call = { ...context, name, input, release: resolve };
    this.received.push(call);
    if (this.holds(call)) {
      context.signal.addEventListener('abort', () => reject(context.signal.reason));
      await promise;
    }
    const answer = this.script[name];
    if (!answer) throw new Error(`Nothing is scripted for ${name}.`);
    return answer(call) as never;
  }
}

/** A scripted service with no gateway of its own. */
export async function startReplica() {
  const rig = new Rig({});
  await rig.startService();
  return rig;
}

/** Everything that it starts stops with the test. `prepare` runs before the gateway starts. */
export async function startRig(flags: WrittenSettings = {}, prepare?: (rig: Rig) => void) {
  const rig = new Rig(flags);
  await rig.startService();
  prepare?.(rig);
  await rig.startGateway();
  return rig;
}
