// A stand-in for a serverless host: serves the module that it is given, by its exports, and sends its URL to its parent.
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { pathToFileURL } from 'node:url';

const handlers = await import(pathToFileURL(process.argv[2]).href);

async function serve(incoming, outgoing) {
  const { method, headers, url } = incoming;
  const left = new AbortController();
  outgoing.on('close', () => outgoing.writableFinished || left.abort());
  const body = method === 'GET' || method === 'HEAD' ? undefined : Readable.toWeb(incoming);
  const options = { method, headers, body, duplex: 'half', signal: left.signal };
  const response = await handlers[method](new Request(`http://${headers.host}${url}`, options));
  outgoing.writeHead(response.status, [...response.headers].flat()).flushHeaders();
  await pipeline(response.body ?? [], outgoing).catch(() => outgoing.destroy());
}

const server = createServer((incoming, outgoing) => void serve(incoming, outgoing));
server.listen(0, '127.0.0.1', () => process.send(`http://127.0.0.1:${server.address().port}`));
process.on('disconnect', () => process.exit());
