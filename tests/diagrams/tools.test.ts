import { advertise, catalogue, MAX_INPUT_BYTES, WIDGET_URI } from '@scratchwork/contracts';
import { CONNECTIONS, startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  box,
  camera,
  draw,
  link,
  restore,
  SHOWS_APPS,
  startUploadService,
  stored,
  textOf,
} from './helpers.ts';

const APP_TOOLS = ['export_to_excalidraw', 'export_to_notedraw_share', 'read_checkpoint', 'save_checkpoint'];

const exportFailure = () => client.fail('export_to_excalidraw', { json: '{"elements":[]}' });

let uploads;
let stack;
let client;
let unanswered;
beforeAll(async () => {
  uploads = await startUploadService();
  stack = await startStack({ flags: [...uploads.flags, '--log-level', 'debug'] });
  client = await stack.connect();

  // Its 15 s pass while the other tests run.
  const arrival = Promise.withResolvers();
  uploads.answer = () => arrival.resolve();
  unanswered = exportFailure();
  await Promise.race([arrival.promise, unanswered]);
  uploads.answer = uploads.accept;
});
afterAll(() => Promise.all([stack?.stop(), uploads.stop()]));

describe('what a client is offered', () => {
  const ways = [
    ...CONNECTIONS.filter(({ transport }) => transport !== 'socket'),
    { transport: 'relay', sdk: 'v1' },
  ];
  test.each(ways)(
    'app tools are listed only to a client that shows apps, over $transport with $sdk',
    async (way) => {
      const clients = await Promise.all([
        stack.connect(way),
        stack.connect({ ...way, capabilities: SHOWS_APPS }),
      ]);
      const [plain, all] = await Promise.all(clients.map((one) => one.listTools()));
      const hidden = all.filter((tool) => !plain.some(({ name }) => name === tool.name));
      expect(Object.fromEntries(hidden.map(({ name, _meta }) => [name, _meta]))).toEqual(
        Object.fromEntries(APP_TOOLS.map((name) => [name, { ui: { visibility: ['app'] } }])),
      );
      expect(plain.find(({ name }) => name === 'create_view')).toMatchObject({
        annotations: { readOnlyHint: true },
        _meta: { ui: { resourceUri: WIDGET_URI } },
        inputSchema: { properties: { elements: { type: 'string' } }, required: ['elements'] },
      });
      expect((await draw(clients[0], [box('a', 0, 0)])).checkpointId).toMatch(/^[\da-f]{18}$/);
      await Promise.all(clients.map((one) => one.close()));
    },
  );

  test('the diagram tools cost under 6 KB', () => {
    const ours = catalogue
      .filter(({ toolset }) => toolset === 'diagrams' || toolset === 'drafting')
      .map(advertise);
    expect(ours).toHaveLength(10);
    const size = Buffer.byteLength(
      JSON.stringify(ours.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }))),
    );
    expect(size).toBeLessThan(6000);
  });

  test('the widget is one file under 3 MB that names no domain', async () => {
    const ui = {
      prefersBorder: true,
      permissions: { clipboardWrite: {} },
      csp: { resourceDomains: [], connectDomains: [] },
    };
    const entry = {
      uri: 'ui://excalidraw/mcp-app.html',
      mimeType: 'text/html;profile=mcp-app',
      _meta: { ui },
    };
    expect((await client.sdk.listResources()).resources[0]).toMatchObject(entry);
    const { contents } = await client.sdk.readResource({ uri: WIDGET_URI });
    expect(contents).toMatchObject([entry]);
    expect(Buffer.byteLength(contents[0].text)).toBeLessThan(3_000_000);
    expect(contents[0].text.includes('esm.sh')).toBe(false);
    expect((await fetch(`${stack.url}/widget/fonts/any.woff2`)).status).toBe(404);

    const unshared = await stack.connect({ query: 'toolsets=diagrams' });
    const canShare = async ({ sdk }) =>
      /"canShare":(\w+)/.exec((await sdk.readResource({ uri: WIDGET_URI })).contents[0].text)[1];
    expect([await canShare(client), await canShare(unshared)]).toEqual(['true', 'false']);

    const narrow = await stack.connect({ query: 'toolsets=scratch' });
    expect((await narrow.sdk.listResources()).resources).toEqual([]);
    await expect(narrow.sdk.readResource({ uri: WIDGET_URI })).rejects.toThrow(/not found/i);
  });
});

describe('create_view', () => {
  test("each of the cheat sheet's listings draws with no problem and no tip", async () => {
    const sheet = await textOf(client, 'read_me');
    const listings = [...sheet.matchAll(/```json\n(.*?)\n```/gs)].map(([, json]) => json);
    expect(listings).toHaveLength(5);
    for (const elements of listings) {
      const { structuredContent, content } = await client.callRaw('create_view', { elements });
      expect(structuredContent).toEqual({
        checkpointId: expect.any(String),
        diagramId: expect.any(String),
        workspace: 'personal',
        version: 0,
        title: expect.any(String),
        url: `${stack.url}/diagrams/${structuredContent.diagramId}`,
        text: content[0].text,
      });
      expect(content[0].text).not.toContain('Tip');
    }
  });

  test("the cheat sheet's accents can be read on white, and its text colours on its fills", async () => {
    const sheet = await textOf(client, 'read_me');
    const pairs = [...sheet.matchAll(/\| (#\w{6}) \| (#\w{6}) \|/g)];
    const darkFills = [...sheet.matchAll(/(#\w{6}) \(\w+\)/g)];
    expect([pairs.length, darkFills.length]).toEqual([8, 5]);
    const labelled = (id, x, y, backgroundColor, strokeColor) =>
      box(id, x, y, '', { backgroundColor, label: { text: 'Text', strokeColor } });
    const { problems } = await draw(client, [
      ...pairs.flatMap(([, accent, fill], at) => [
        labelled(accent, at * 200, 0, 'transparent', accent),
        labelled(fill, at * 200, 100, fill, '#1e1e1e'),
      ]),
      ...darkFills.map(([, fill], at) => labelled(fill, at * 200, 200, fill, '#e9ecef')),
    ]);
    expect(problems).toBeUndefined();
  });

  test('it builds on the first restoreCheckpoint wherever that stands, and leaves the base alone', async () => {
    const base = await draw(client, [
      camera(0, 0),
      box('a', 0, 0, 'A'),
      box('b', 400, 0, 'B'),
      link('a', 'b'),
    ]);
    expect(base.text).toContain(`{"type":"restoreCheckpoint","id":"${base.checkpointId}"}`);
    expect(base.text).toContain('"type":"delete"');
    const before = await stored(client, base.checkpointId);

    const next = await draw(client, [
      box('c', 0, 300),
      { type: 'delete', ids: 'b, nothing' },
      restore(base.checkpointId),
      restore('other'),
    ]);
    const after = await stored(client, next.checkpointId);
    expect(after.ids).toEqual(['a', 'a_label', 'ab', 'c']);
    expect(after.elements.at(-1)).toEqual(camera(0, 0));
    expect(next.problems).toMatchObject([{ kind: 'dangling_arrow', ids: ['ab'] }]);
    expect(next.text).toContain(next.problems[0].message);
    expect(await stored(client, base.checkpointId)).toEqual(before);
    expect(
      (await stored(client, (await draw(client, [restore(next.checkpointId)])).checkpointId)).ids,
    ).toEqual(after.ids);
  });

  test('it takes the array itself, and an empty one', async () => {
    const { structuredContent } = await client.callRaw('create_view', { elements: [box('a', 0, 0)] });
    expect((await stored(client, structuredContent.checkpointId)).ids).toEqual(['a']);
    expect((await stored(client, (await draw(client, [])).checkpointId)).elements).toEqual([]);
  });

  test('a tip names the first camera that is far from 4:3', async () => {
    const { text } = await draw(client, [
      camera(0, 0, 870, 600),
      camera(0, 0, 900, 300),
      camera(0, 0, 100, 900),
    ]);
    expect(text).toMatch(/Tip: the camera 900x300 .* 4:3/);
  });

  test.each([
    [
      '[{"type":"text",\n"text":swordfish}]',
      'VALIDATION_ERROR',
      "elements: invalid JSON at line 2, column 8: Unexpected token 's'.",
    ],
    ['[{"type":"rectangle"},]', 'VALIDATION_ERROR', 'at line 1, column 23'],
    ['[{"type":"rectangle"', 'VALIDATION_ERROR', "column 21: Expected ',' or '}'"],
    ['swordfish', 'VALIDATION_ERROR', 'invalid JSON at line 1, column 1'],
    ['', 'VALIDATION_ERROR', 'Unexpected end of JSON input'],
    ['{"type":"rectangle"}', 'VALIDATION_ERROR', 'elements: expected a JSON array'],
    ['[{"type":"line"},7]', 'VALIDATION_ERROR', 'elements[1]: expected an object'],
    ['[{"type":"line"},{"type":"circle"}]', 'VALIDATION_ERROR', 'elements[1].type: unknown type "circle"'],
    ['[{"type":"line","x":"12"}]', 'VALIDATION_ERROR', 'elements[0].x: expected a number'],
    ['[{"type":"line","points":[1,2]}]', 'VALIDATION_ERROR', 'elements[0].points'],
    [
      '[{"type":"ellipse","label":{"text":"a","fontSize":0}}]',
      'VALIDATION_ERROR',
      'elements[0].label.fontSize',
    ],
    ['[{"type":"cameraUpdate","width":800}]', 'VALIDATION_ERROR', 'elements[0].height'],
    ['['.repeat(300) + ']'.repeat(300), 'VALIDATION_ERROR', 'nested more than'],
    [
      '[{"type":"line"},{"type":"restoreCheckpoint","id":"gone"}]',
      'NOT_FOUND',
      'elements[1].id: there is no checkpoint "gone"',
    ],
    ['[{"type":"restoreCheckpoint","id":"../x"}]', 'INVALID_ID', 'elements[0].id'],
  ])('bad input %# says where', async (elements, code, message) => {
    expect(await client.fail('create_view', { elements })).toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
    expect(JSON.stringify(stack.logs)).not.toContain('swordfish');
  });

  test('the limit is in bytes, and holds for what would be stored too', async () => {
    const padded = (bytes) => `[${' '.repeat(bytes - 2)}]`;
    await textOf(client, 'create_view', { elements: padded(MAX_INPUT_BYTES) });
    const wide = JSON.stringify([box('a', 0, 0, '', { customData: '€'.repeat(MAX_INPUT_BYTES / 3) })]);
    for (const elements of [padded(MAX_INPUT_BYTES + 1), wide]) {
      expect(await client.fail('create_view', { elements })).toMatchObject({
        code: 'CAPACITY_LIMIT_REACHED',
        message: 'elements: larger than 5242880 bytes.',
        hint: expect.stringContaining('restoreCheckpoint'),
      });
    }
    const half = (id) => box(id, 0, 0, '', { customData: 'x'.repeat(MAX_INPUT_BYTES / 2) });
    const { checkpointId } = await draw(client, [half('a')]);
    for (const elements of [[restore(checkpointId), half('b')], Array(20_000).fill({ type: 'line' })]) {
      expect((await client.fail('create_view', { elements })).message).toContain('bytes to store');
    }
  });
});

describe("the widget's tools", () => {
  test('a save under a new id makes a diagram, which can be built on even as shorthand', async () => {
    const data = JSON.stringify({ elements: [box('a', 5, 5, 'Hi')], files: {} }, null, 1);
    expect(await textOf(client, 'read_checkpoint', { id: 'My_own-1' })).toBe('');
    expect(await textOf(client, 'save_checkpoint', { id: 'My_own-1', data })).toBe('ok');
    expect((await stored(client, 'My_own-1')).elements).toMatchObject([
      { id: 'a', x: 5, y: 5 },
      { text: 'Hi' },
    ]);
    expect((await stored(client, (await draw(client, [restore('My_own-1')])).checkpointId)).ids).toEqual([
      'a',
      'a_label',
    ]);

    await textOf(client, 'save_checkpoint', {
      id: 'My_own-1',
      data: { elements: [box('a', 0, 0, '', { isDeleted: true })] },
    });
    expect((await stored(client, 'My_own-1')).elements).toEqual([]);
  });

  test.each([
    [{ id: 'a/b', data: '{"elements":[]}' }, 'INVALID_ID', 'id'],
    [{ id: 'ok', data: 'nonsense' }, 'VALIDATION_ERROR', 'data'],
    [{ id: 'ok', data: '[]' }, 'VALIDATION_ERROR', 'data'],
    [{ id: 'ok', data: '{"elements":{}}' }, 'VALIDATION_ERROR', 'data.elements'],
    [{ id: 'ok', data: '{"elements":[null]}' }, 'VALIDATION_ERROR', 'data.elements[0]'],
    [{ id: 'ok', data: '{"elements":[],"files":{"f":1}}' }, 'VALIDATION_ERROR', 'data.files.f'],
    [{ id: 'ok', data: ' '.repeat(MAX_INPUT_BYTES + 1) }, 'CAPACITY_LIMIT_REACHED', 'data'],
  ])('bad save %# is refused and stores nothing', async (args, code, argument) => {
    expect(await client.fail('save_checkpoint', args)).toMatchObject({ code, details: { argument } });
    expect(await textOf(client, 'read_checkpoint', { id: 'ok' })).toBe('');
  });

  test('an export expands shorthand, leaves images behind, and keeps its key to itself', async () => {
    const files = { f: { dataURL: 'data:image/png;base64,AAAA' } };
    const elements = [
      camera(0, 0),
      box('a', 0, 0, 'Größe 大小'),
      box('b', 400, 0),
      link('a', 'b', { label: { text: 'to' } }),
    ];
    const shared = await textOf(client, 'export_to_excalidraw', {
      json: JSON.stringify({ elements, files }),
    });
    const json = uploads.open(shared);
    expect(JSON.parse(json).elements.map(({ text, type }) => text ?? type)).toEqual([
      'rectangle',
      'Größe 大小',
      'rectangle',
      'arrow',
      'to',
    ]);
    expect(json).not.toContain('AAAA');
    const key = shared.split(',')[1];
    expect(uploads.uploads.at(-1).includes(Buffer.from(key, 'base64url'))).toBe(false);
    expect(JSON.stringify(stack.logs)).not.toContain(key);

    const again = await textOf(client, 'export_to_excalidraw', { json });
    expect(uploads.open(again)).toBe(json);
    expect(again).not.toContain(key);
  });

  test.each([
    ['answered 413', (response) => response.writeHead(413).end()],
    ['answered 302', (response) => response.writeHead(302, { location: '/elsewhere' }).end()],
    ['answered with no id', (response) => response.end('<html>')],
    ['answered with no id', (response) => response.end('{"id":"a,b#c"}')],
    ['could not be reached', (response) => response.destroy()],
  ])('an upload service that %s fails the export', async (what, answer) => {
    uploads.answer = answer;
    expect(await exportFailure()).toMatchObject({
      code: 'EXPORT_FAILED',
      message: `The Excalidraw upload service ${what}.`,
    });
  });

  test('an upload service that did not answer within 15 s fails the export', async () => {
    expect(await unanswered).toMatchObject({
      code: 'EXPORT_FAILED',
      message: 'The Excalidraw upload service did not answer within 15 s.',
    });
  });
});
