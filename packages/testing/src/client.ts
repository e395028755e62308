import { deepStrictEqual, strictEqual } from 'node:assert';
import type { AdvertisedTool, ErrorBody, JsonObject, Reply } from '@scratchwork/contracts';
import type { CallOptions, Session } from './sdks.ts';

export type RawResult = Reply & { isError?: boolean };

const CALL_LIMIT_MS = 300_000;
const INVALID_PARAMS = -32602;

function firstText({ content: [first] }: RawResult): string {
  if (first?.type !== 'text') throw new Error('The result does not start with a text block.');
  return first.text;
}

/** A real SDK client. `call` and `fail` also check the shape that every result must have. */
export class TestClient {
  readonly sdk: Session['sdk'];
  /** The process id of this client's own gateway, over stdio. */
  readonly pid: number | undefined;
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
    this.sdk = session.sdk;
    this.pid = session.pid;
  }

  /** An unknown tool, which is an error of the protocol, comes back as a failure like any other. */
  async callRaw(name: string, args: JsonObject = {}, options: CallOptions = {}): Promise<RawResult> {
    const request = { signal: options.signal, onprogress: options.onProgress, timeout: CALL_LIMIT_MS };
    try {
      return (await this.#session.callTool({ name, arguments: args }, request)) as RawResult;
    } catch (thrown) {
      const { code, data } = thrown as { code?: number; data?: ErrorBody };
      if (code !== INVALID_PARAMS || data?.code !== 'NOT_FOUND') throw thrown;
      return { isError: true, content: [{ type: 'text', text: JSON.stringify({ ok: false, error: data }) }] };
    }
  }

  /** Resolves to the body of a success, and throws on a failure. */
  async call<Body = JsonObject>(name: string, args: JsonObject = {}): Promise<Body> {
    const result = await this.callRaw(name, args);
    if (result.isError) throw new Error(`${name} failed: ${firstText(result)}`);
    const body: unknown = JSON.parse(firstText(result));
    if (result.structuredContent) deepStrictEqual(result.structuredContent, body);
    return body as Body;
  }

  /** Resolves to the error of a failure, and throws on a success. */
  async fail(name: string, args: JsonObject = {}): Promise<ErrorBody> {
    const result = await this.callRaw(name, args);
    if (!result.isError) throw new Error(`${name} succeeded: ${firstText(result).slice(0, 1000)}`);
    strictEqual(result.structuredContent, undefined);
    const { ok, error } = JSON.parse(firstText(result)) as { ok: boolean; error: ErrorBody };
    strictEqual(ok, false);
    return error;
  }

  async listTools(): Promise<AdvertisedTool[]> {
    return (await this.sdk.listTools()).tools as unknown as AdvertisedTool[];
  }

  close(): Promise<void> {
    return this.sdk.close();
  }
}
