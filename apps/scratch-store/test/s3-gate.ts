import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { buffer } from 'node:stream/consumers';

/**
 * A proxy on loopback in front of the S3 server. `gate.rule` is given each request and the means to pass it on,
 * and resolves to the answer, or to nothing to break the connection. A request is passed on even if its sender has left.
 */
export async function openGate(endpoint) {
  const relay = async (incoming, outgoing) => {
    const { method, headers } = incoming;
    const url = new URL(incoming.url, endpoint);
    const body = await buffer(incoming).catch(() => undefined);
    if (!body) return;
    const path = url.searchParams.get('prefix') ?? url.pathname;
    const folder = /\b[0-9a-f]{32}\/(\w+)/.exec(path)?.[1] ?? 'root';
    const verb = url.searchParams.has('prefix') ? 'LIST' : method;
    const pass = async () => {
      const [response] = await once(request(url, { method, headers }).end(body), 'response');
      return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
    };
    const seen = { step: `${verb} ${folder}` };
    const answer = await Promise.resolve(gate.rule(seen, pass)).catch(() => undefined);
    if (answer) outgoing.writeHead(answer.status, answer.headers).end(answer.body);
    else outgoing.destroy();
  };
  const server = createServer((incoming, outgoing) => void relay(incoming, outgoing));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const gate = {
    endpoint: `http://127.0.0.1:${server.address().port}`,
    rule: undefined,
    reset() {
      gate.rule = (_seen, pass) => pass();
    },
    /** Holds the first request that matches and all after it, as if their sender had been stopped. */
    pauseAt(matches) {
      const reached = Promise.withResolvers();
      const woken = Promise.withResolvers();
      const held = [];
      gate.rule = (seen, pass) => {
        if (held.length === 0 && !matches(seen)) return pass();
        reached.resolve();
        held.push(woken.promise.then(() => pass()));
        return held.at(-1);
      };
      const wake = async () => {
        gate.reset();
        woken.resolve();
        await Promise.allSettled(held);
      };
      return { reached: reached.promise, wake };
    },
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
  gate.reset();
  return gate;
}
