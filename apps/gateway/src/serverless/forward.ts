import { type IncomingMessage, request as send } from 'node:http';
import { Readable } from 'node:stream';

/** These describe one connection, and not the message. */
const HOP_HEADERS = new Set(['connection', 'keep-alive', 'transfer-encoding', 'upgrade', 'expect']);
const BODILESS_STATUSES = new Set([204, 205, 304]);

function toResponse(answer: IncomingMessage): Response {
  const headers = new Headers();
  for (const [name, values = []] of Object.entries(answer.headersDistinct)) {
    if (!HOP_HEADERS.has(name)) for (const value of values) headers.append(name, value);
  }
  const status = answer.statusCode ?? 500;
  if (!BODILESS_STATUSES.has(status)) return new Response(Readable.toWeb(answer), { status, headers });
  answer.resume();
  return new Response(null, { status, headers });
}

/** Streams a request to a server and its answer back. Unlike `fetch`, it keeps the Host and the encoding. */
export function forward(request: Request, server: URL): Promise<Response> {
  const { host, pathname, search } = new URL(request.url);
  const passed = [...request.headers].filter(([name]) => !HOP_HEADERS.has(name));
  const headers = { host, ...Object.fromEntries(passed) };
  const { method, signal, body } = request;
  return new Promise((resolve, reject) => {
    // No connection is kept, since the host may freeze this process between requests.
    const outgoing = send(server, { method, path: pathname + search, headers, signal, agent: false });
    outgoing.on('response', (answer) => resolve(toResponse(answer))).on('error', reject);
    if (!body) return void outgoing.end();
    if (!outgoing.hasHeader('content-length')) outgoing.setHeader('transfer-encoding', 'chunked');
    Readable.fromWeb(body)
      .on('error', (error) => outgoing.destroy(error))
      .pipe(outgoing);
  });
}
