import { createDecipheriv } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { inflateSync } from 'node:zlib';
import { expect } from 'vitest';

export const SHOWS_APPS = {
  extensions: { 'io.modelcontextprotocol/ui': { mimeTypes: ['text/html;profile=mcp-app'] } },
};

export const camera = (x, y, width = 800, height = 600) => ({ type: 'cameraUpdate', x, y, width, height });
export const restore = (id) => ({ type: 'restoreCheckpoint', id });
export const link = (from, to, more = {}) => ({
  type: 'arrow',
  id: `${from}${to}`,
  start: { id: from },
  end: { id: to },
  ...more,
});

export function box(id, x, y, text, more = {}) {
  return { type: 'rectangle', id, x, y, width: 160, height: 80, ...(text && { label: { text } }), ...more };
}

/** The text of a call that must succeed. */
export async function textOf(client, name, args = {}) {
  const { isError, content } = await client.callRaw(name, args);
  if (isError) throw new Error(`${name} failed: ${content[0].text}`);
  return content[0].text;
}

export async function draw(client, elements) {
  const result = await client.callRaw('create_view', { elements: JSON.stringify(elements) });
  if (result.isError) throw new Error(result.content[0].text);
  return { ...result.structuredContent, text: result.content[0].text };
}

export async function stored(client, id) {
  const data = JSON.parse(await textOf(client, 'read_checkpoint', { id }));
  const ids = data.elements.flatMap((element) => element.id ?? []);
  return { ...data, ids, byId: Object.fromEntries(data.elements.map((element) => [element.id, element])) };
}

/** Where an arrow's two ends are in the scene. */
export const tipsOf = ({ x, y, points }) => [points[0], points.at(-1)].map(([dx, dy]) => [x + dx, y + dy]);

export function gapBetween([x, y], shape) {
  const outside = (value, from, size) => Math.max(from - value, value - from - size, 0);
  return Math.hypot(outside(x, shape.x, shape.width), outside(y, shape.y, shape.height));
}

function unframe(bytes) {
  expect(bytes.readUInt32BE(0)).toBe(1);
  const parts = [];
  for (let at = 4; at < bytes.length; at += 4 + parts.at(-1).length) {
    parts.push(bytes.subarray(at + 4, at + 4 + bytes.readUInt32BE(at)));
  }
  return parts;
}

/** Stands in for Excalidraw's upload service, on loopback. Set `answer` to script it. */
export async function startUploadService() {
  const server = createServer((request, response) => {
    void buffer(request).then((body) => service.answer(response, `upload${service.uploads.push(body) - 1}`));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const accept = (response, id) => response.end(JSON.stringify({ id }));
  const service = {
    uploads: [],
    accept,
    answer: accept,
    flags: ['--excalidraw-upload-url', `${url}/post/`, '--excalidraw-app-url', 'https://draw.test'],
    /** What a browser would get from the link. */
    open(shared) {
      const [, index, key] = /^https:\/\/draw\.test\/#json=upload(\d+),([\w-]{22})$/.exec(shared);
      const [encoding, iv, sealed] = unframe(service.uploads[index]);
      expect(encoding.toString()).toBe('{"version":2,"compression":"pako@1","encryption":"AES-GCM"}');
      expect(iv).toHaveLength(12);
      const cipher = createDecipheriv('aes-128-gcm', Buffer.from(key, 'base64url'), iv).setAuthTag(
        sealed.subarray(-16),
      );
      const [metadata, json] = unframe(
        inflateSync(Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()])),
      );
      expect(metadata.toString()).toBe('{}');
      return json.toString();
    },
    stop: () => server.close().closeAllConnections(),
  };
  return service;
}
