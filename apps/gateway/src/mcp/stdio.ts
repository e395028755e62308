import { setTimeout as sleep } from 'node:timers/promises';
import type { Transport } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { timerDelay } from '@scratchwork/service-kit';
import { SMALL_REQUEST_BYTES } from '../bytes-in-flight.ts';
import type { GatewayContext } from '../context.ts';
import { withoutLastSlash } from '../http/addresses.ts';
import { opensPort } from '../http/routes.ts';
import type { Connection } from './connection.ts';
import { asMessage, EDGE_BYTES, idAtEdges, parseBody, Refusal, tooLarge } from './messages.ts';
import { STDIO_REPLY_BYTES } from './replies.ts';
import { RunningCalls } from './running-calls.ts';
import { createServer } from './server.ts';

const NEWLINE = 0x0a;

/** Stands in for the SDK's stdio transport, which hangs up on a long line and drops a malformed one unanswered. */
class LineTransport implements Transport {
  onmessage: Transport['onmessage'];
  onclose: Transport['onclose'];
  readonly #context: GatewayContext;
  readonly #calls: RunningCalls;
  readonly #onGone: () => void;
  readonly #closing = new AbortController();
  #pieces: Buffer[] = [];
  #lineBytes = 0;
  #hasClient = false;

  constructor(context: GatewayContext, calls: RunningCalls, onGone: () => void) {
    this.#context = context;
    this.#calls = calls;
    this.#onGone = onGone;
  }

  async start(): Promise<void> {
    process.stdin.on('data', this.#read).once('end', this.#end).on('error', this.#end);
    process.stdout.on('error', this.#onGone);
  }

  async send(message: object): Promise<void> {
    process.stdout.write(`${JSON.stringify(message)}\n`);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    process.stdin.off('data', this.#read).off('end', this.#end).pause();
    this.onclose?.();
    // The process may exit next, and a pipe takes a large answer in several steps.
    const flushed = new Promise((resolve) => process.stdout.write('', resolve));
    const patience = timerDelay(this.#context.settings.shutdown_timeout);
    await Promise.race([flushed, sleep(patience, undefined, { ref: false })]);
  }

  readonly #read = (chunk: Buffer): void => {
    let from = 0;
    for (let to = chunk.indexOf(NEWLINE); to !== -1; to = chunk.indexOf(NEWLINE, from)) {
      this.#keep(chunk.subarray(from, to));
      this.#endLine();
      from = to + 1;
    }
    if (from < chunk.length) this.#keep(chunk.subarray(from));
  };

  readonly #end = (): void => {
    this.#endLine();
    // Under a service manager stdin is empty from the start, and the port must go on serving.
    if (!this.#hasClient && opensPort(this.#context.settings)) return;
    // The last lines reach the pipeline first, so that they are answered.
    setImmediate(this.#onGone);
  };

  #keep(piece: Buffer): void {
    this.#pieces.push(piece);
    this.#lineBytes += piece.length;
    if (this.#lineBytes <= Math.max(this.#context.settings.max_request_bytes, 2 * EDGE_BYTES)) return;
    // If a line is over the limit, keep only its two ends, where the request's id is.
    const line = Buffer.concat(this.#pieces);
    this.#pieces = [Buffer.concat([line.subarray(0, EDGE_BYTES), line.subarray(-EDGE_BYTES)])];
  }

  /**
   * Counts a line against the limit on bytes in flight. Its size is known only once it has been read, so the lines
   * after it wait instead.
   */
  async #count(bytes: number, message: unknown): Promise<void> {
    const { inFlight, auth } = this.#context;
    const over = this.#calls.untilOver(message);
    process.stdin.pause();
    using _turn = await inFlight.take(auth.first.principal, this.#closing.signal, bytes);
    process.stdin.resume();
    await over;
  }

  #endLine(): void {
    const line = Buffer.concat(this.#pieces);
    const limit = this.#context.settings.max_request_bytes;
    const isTooLarge = this.#lineBytes > limit;
    this.#pieces = [];
    this.#lineBytes = 0;
    try {
      if (isTooLarge) throw tooLarge(limit, idAtEdges(line));
      if (line.every((byte) => byte <= 0x20)) return;
      const message = asMessage(parseBody(line));
      this.#hasClient = true;
      this.onmessage?.(message);
      if (line.length > SMALL_REQUEST_BYTES) this.#count(line.length, message).catch(() => {});
    } catch (thrown) {
      const refusal = Refusal.from(thrown);
      this.#context.pipeline.recordFailure('request.refused', refusal, { transport: 'stdio' });
      void this.send(refusal.toMessage());
    }
  }
}

/** Serves stdin and stdout as the first tenant. `onGone` runs when nobody is left there to serve. */
export function startStdioServer(context: GatewayContext, onGone: () => void): { close(): Promise<void> } {
  const { workspace, default_workspace, public_url, max_result_chars, brief_replies, toolsets } =
    context.settings;
  const calls = new RunningCalls();
  const connection: Connection = {
    calls,
    identity: context.auth.first,
    tools: context.toolLists.select({ hasContext: workspace !== undefined }),
    defaultWorkspace: default_workspace,
    maxChars: max_result_chars,
    isBrief: brief_replies ?? toolsets.includes('core'),
    maxBytes: STDIO_REPLY_BYTES,
    baseUrl: public_url ? withoutLastSlash(public_url) : context.listeningUrl,
  };
  if (workspace !== undefined)
    connection.openContext = (requestScope) =>
      context.contextTokens.openWorkspace(workspace, connection.identity, requestScope);
  context.auth.whenOn(() => {
    connection.identity = context.auth.first;
  });
  return serveStdio(() => createServer(context, connection), {
    transport: new LineTransport(context, calls, onGone),
  });
}
