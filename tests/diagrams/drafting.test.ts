import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { box, camera, draw, gapBetween, link, restore, stored, textOf, tipsOf } from './helpers.ts';
import { EXPECTED } from './mermaid/expected.ts';

const SAMPLES = new URL('mermaid/', import.meta.url);
const GREETING = { mermaid: 'sequenceDiagram\nA->>B: hi' };

const workersOf = (owner) =>
  execFileSync('pgrep', ['-P', String(owner.pidOf('scene-ops'))], { encoding: 'utf8' })
    .trim()
    .split('\n');

/** Asks a paused worker for a layout, and draws something else meanwhile. */
async function startHanging(owner) {
  const caller = await owner.connect();
  await caller.call('diagram_from_mermaid', GREETING);
  const [stuck] = workersOf(owner);
  process.kill(Number(stuck), 'SIGSTOP');
  let isOver = false;
  const hung = caller.fail('diagram_from_mermaid', GREETING).finally(() => {
    isOver = true;
  });
  // A run that leaves out the last test never awaits it.
  hung.catch(() => {});
  await draw(caller, [box('a', 0, 0)]);
  return { caller, stuck, hung, wasOverFirst: isOver };
}

let stack;
let client;
let impatient;
let hang;
beforeAll(async () => {
  // For the last test, whose 12 s pass while the others run.
  impatient = await startStack({ flags: ['--render-timeout', '12'] });
  hang = await startHanging(impatient);
  stack = await startStack();
  client = await stack.connect();
});
afterAll(() => Promise.all([stack?.stop(), impatient?.stop()]));

const render = (checkpointId, format) => client.call('render_diagram', { checkpointId, format });
const text = (words, more = {}) => ({
  type: 'text',
  id: 't',
  x: 0,
  y: 0,
  text: words,
  fontSize: 40,
  ...more,
});

async function pixelsOf(checkpointId) {
  const { content, structuredContent } = await client.callRaw('render_diagram', { checkpointId });
  expect([content[1].mimeType, structuredContent]).toEqual(['image/png', undefined]);
  const image = await loadImage(Buffer.from(content[1].data, 'base64'));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data, width, height } = context.getImageData(0, 0, image.width, image.height);
  const bytes = Buffer.from(data);
  return {
    width,
    height,
    bytes,
    count: (hex) =>
      bytes
        .toString('hex')
        .match(/.{8}/g)
        .filter((one) => one === `${hex}ff`).length,
  };
}

const picture = async (elements) => pixelsOf((await draw(client, elements)).checkpointId);

describe('render_diagram', () => {
  test('keeps the picture of a photograph under 1 MB', async () => {
    const photo = createCanvas(700, 700);
    const noise = photo.getContext('2d').createImageData(700, 700);
    noise.data.set(createHash('shake256', { outputLength: noise.data.length }).digest());
    photo.getContext('2d').putImageData(noise, 0, 0);
    const json = {
      type: 'excalidraw',
      elements: [{ type: 'image', id: 'i', x: 0, y: 0, width: 700, height: 700, fileId: 'f' }],
      files: { f: { id: 'f', mimeType: 'image/png', dataURL: photo.toDataURL('image/png') } },
    };
    const { checkpointId } = await client.call('import_diagram', { json });
    const reply = await client.callRaw('render_diagram', { checkpointId });
    expect(JSON.stringify(reply).length).toBeLessThan(1_000_000);
    expect(reply.content[1].mimeType).toBe('image/jpeg');
    expect((await loadImage(Buffer.from(reply.content[1].data, 'base64'))).width).toBeGreaterThan(700);
  });

  // A missing glyph is the same box for every character, so two texts of one length would look alike.
  test.each([
    ['Latin', 'ab', 'ba', 'Excalifont'],
    ['Cyrillic', 'жя', 'яж', 'Excalifont'],
    ['Chinese', '图表', '表图', 'Xiaolai'],
    ['Japanese', 'ずカ', 'カず', 'Xiaolai'],
    ['Korean', '도표', '표도', 'Xiaolai'],
    ['emoji', '🚀🌲', '🌲🚀', undefined],
  ])('%s text has glyphs of its own, in the hand-drawn font', async (_script, one, other, family) => {
    const { checkpointId } = await draw(client, [text(one)]);
    const [first, second] = [await pixelsOf(checkpointId), await picture([text(other)])];
    expect(first.count('1e1e1e')).toBeGreaterThan(100);
    expect(first.bytes.equals(second.bytes)).toBe(false);
    if (family)
      expect((await render(checkpointId, 'svg')).content).toContain(
        `font-family: ${family}; src: url(data:font/woff2`,
      );
    if (family === 'Excalifont')
      expect(first.bytes.equals((await picture([text(one, { fontFamily: 9 })])).bytes)).toBe(false);
  });

  test('the picture has the fills, a bounded size, and a backdrop only as its background', async () => {
    const filled = box('a', 0, 0, 'A', { backgroundColor: '#a5d8ff' });
    expect((await picture([filled])).count('a5d8ff')).toBeGreaterThan(20_000);
    expect(await picture([filled, box('far', 90_000, 0)])).toMatchObject({ width: 2000 });
    const dark = await picture([
      box('night', -4000, -3000, '', { width: 8000, height: 6000, backgroundColor: '#1a1b26' }),
      filled,
    ]);
    expect([dark.width, dark.count('ffffff'), dark.bytes.toString('hex', 0, 3)]).toEqual([300, 0, '1a1b26']);
    const madeUp = { version: 1, versionNonce: 1, seed: 1, strokeColor: 'red' };
    const stacked = ['a10', '', 'b1', '!!'].map((index) => box(`i${index}`, 0, 0, '', { ...madeUp, index }));
    expect((await picture([...stacked, filled])).count('a5d8ff')).toBeGreaterThan(20_000);
    expect((await picture([])).count('ffffff')).toBeGreaterThan(0);
  });

  test("the outline and the problems follow a person's edits", async () => {
    const { checkpointId } = await draw(client, [
      camera(0, 0),
      box('a', 0, 0, 'Say "hi"'),
      box('b', 400, 0),
      link('a', 'b', { label: { text: 'to' } }),
    ]);
    expect(await render(checkpointId, 'outline')).toMatchObject({
      ok: true,
      checkpointId,
      format: 'outline',
      problems: [],
      content: 'rectangle a at 0,0 160x80 "Say \\"hi\\""\nrectangle b at 400,0 160x80\narrow ab a -> b "to"',
    });
    const { elements, byId } = await stored(client, checkpointId);
    byId.b.y = 500;
    await textOf(client, 'save_checkpoint', { id: checkpointId, data: { elements } });
    expect((await render(checkpointId, 'outline')).content).toContain('b at 400,500');
    expect((await render(checkpointId)).problems).toMatchObject([{ kind: 'dangling_arrow', ids: ['ab'] }]);
    expect(await client.fail('render_diagram', { checkpointId: 'gone' })).toMatchObject({
      code: 'NOT_FOUND',
      details: { argument: 'checkpointId' },
    });
  });

  test('an SVG is well-formed, and what users wrote stays text in it', async () => {
    const markup = '"><script>a && b</script>';
    const elements = [
      text(`${markup}\u0001`, { link: 'javascript:alert(1)' }),
      box(markup, 0, 100, 'x', { strokeColor: markup, link: 'https://a.test/?a=1&b=2' }),
    ];
    const { content } = await render((await draw(client, elements)).checkpointId, 'svg');
    expect(content).toContain('&lt;script&gt;a &amp;&amp; b');
    expect(content).not.toMatch(/<script|javascript:|&(?!\w+;|#\d+;)/);
    expect(content).not.toContain('\u0001');
  });

  test('a colour cannot make the viewer of an SVG fetch anything', async () => {
    for (const colour of ['url(paint.svg#a)', String.raw`u\72l(paint.svg#a)`]) {
      for (const field of ['strokeColor', 'backgroundColor']) {
        const { message } = await client.fail('create_view', {
          elements: [box('a', 0, 0, '', { [field]: colour })],
        });
        expect(message).toContain(`elements[0].${field}: expected a colour`);
      }
      const json = { elements: [box('a', 0, 0)], appState: { viewBackgroundColor: colour } };
      const { checkpointId } = await client.call('import_diagram', { json });
      expect((await render(checkpointId, 'svg')).content).not.toContain('paint.svg');
    }
  });

  test('an element that only looks complete is filled in, and drawn', async () => {
    const whole = { version: 1, versionNonce: 1, seed: 1, strokeColor: 'red' };
    const elements = [
      { type: 'freedraw' },
      { type: 'freedraw', points: [] },
      { type: 'arrow', points: [] },
      { type: 'text', text: 'sizeless' },
      { type: 'text', text: 'named', font: 'Virgil' },
      { type: 'text', text: 'null', font: null },
      { type: 'text', text: 'early', font: '36px Virgil' },
      { points: null },
      { index: `A${'0'.repeat(26)}` },
    ].map((more, at) => box(`e${at}`, at * 200, 0, '', { ...whole, ...more }));
    const { checkpointId } = await draw(client, elements);
    expect((await render(checkpointId, 'svg')).content).not.toContain('NaN');
    const { e6, e7 } = (await stored(client, checkpointId)).byId;
    expect([e6.fontSize, e7.points]).toEqual([36, undefined]);
  });

  test('a small image that unpacks to gigabytes is stopped, and the next picture is drawn', async () => {
    const chunk = (type, data) => {
      const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
      bytes.writeUInt32BE(data.length);
      bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
      return bytes;
    };
    // 20,000 pixels a side, at one bit each.
    const png = Buffer.concat([
      Buffer.from('89504e470d0a1a0a', 'hex'),
      chunk('IHDR', Buffer.from('00004e2000004e200103000000', 'hex')),
      chunk('PLTE', Buffer.from('ff00ff', 'hex')),
      chunk('IDAT', deflateSync(Buffer.alloc(20_000 * 2501))),
      chunk('IEND', Buffer.alloc(0)),
    ]);
    const json = {
      elements: [{ type: 'image', id: 'i', fileId: 'f' }],
      files: {
        f: { id: 'f', mimeType: 'image/png', dataURL: `data:image/png;base64,${png.toString('base64')}` },
      },
    };
    const { checkpointId } = await client.call('import_diagram', { json });
    expect((await client.fail('render_diagram', { checkpointId })).code).toBe('CAPACITY_LIMIT_REACHED');
    expect((await picture([text('next')])).count('1e1e1e')).toBeGreaterThan(100);
  });

  test('an image is drawn only from its own bytes, and a broken one harms nothing', async () => {
    const canvas = createCanvas(8, 8);
    Object.assign(canvas.getContext('2d'), { fillStyle: '#ff00ff' }).fillRect(0, 0, 8, 8);
    const path = join(stack.storageDir, 'private.png');
    writeFileSync(path, canvas.encodeSync('png'));
    const svg = (body) =>
      `data:image/svg+xml;base64,${btoa(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="8" height="8">${body}</svg>`)}`;
    const shown = async (dataURL) => {
      const json = {
        elements: [
          { type: 'image', id: 'i', fileId: 'f' },
          box('after', 200, 0, '', { backgroundColor: '#a5d8ff' }),
        ],
        files: { f: { id: 'f', mimeType: 'image/png', dataURL } },
      };
      const pixels = await pixelsOf((await client.call('import_diagram', { json })).checkpointId);
      expect(pixels.count('a5d8ff')).toBeGreaterThan(20_000);
      return pixels.count('ff00ff') > 0;
    };
    expect(await shown(canvas.toDataURL())).toBe(true);
    expect(await shown(svg('<rect width="8" height="8" fill="#f0f"/>'))).toBe(true);
    for (const other of [
      path,
      svg(`<image width="8" height="8" xlink:href="${path}"/>`),
      'data:image/png;base64,AAAA',
      'data:image/png;base64,',
    ]) {
      expect(await shown(other)).toBe(false);
    }
  });
});

describe('diagram_from_mermaid', () => {
  const convert = (mermaid) => client.call('diagram_from_mermaid', { mermaid });
  const names = readdirSync(SAMPLES).filter((name) => name.endsWith('.mmd'));

  test('there are 20 samples', () =>
    expect(names.map((name) => name.slice(0, -4))).toEqual(Object.keys(EXPECTED).toSorted()));

  test.each(Object.entries(EXPECTED))(
    '%s has every node and edge, bound, and no problem',
    async (name, { edges, texts }) => {
      const { checkpointId } = await convert(readFileSync(new URL(`${name}.mmd`, SAMPLES), 'utf8'));
      const { elements, byId } = await stored(client, checkpointId);
      // A message is bound to its participant's lifeline or activation bar.
      const nodeOf = (id) => (name.startsWith('sequence') ? byId[id].groupIds[0] : id);
      const found = elements
        .filter(({ type }) => type === 'arrow')
        .map((arrow) => {
          const ends = [arrow.startBinding, arrow.endBinding].map(({ elementId }) => byId[elementId]);
          for (const [at, shape] of ends.entries()) {
            expect(shape.boundElements).toContainEqual({ id: arrow.id, type: 'arrow' });
            expect(gapBetween(tipsOf(arrow)[at], shape)).toBeLessThan(6);
          }
          return ends.map(({ id }) => nodeOf(id)).join('>');
        });
      expect(found.toSorted()).toEqual(edges.split(/\s+/).toSorted());
      expect(elements.map(({ originalText }) => originalText)).toEqual(expect.arrayContaining(texts));
      expect((await render(checkpointId, 'outline')).problems).toEqual([]);
    },
  );

  test('its shapes can be built on by their Mermaid ids, and it says what it approximated', async () => {
    const { checkpointId, warnings } = await convert(
      '\uFEFF```mermaid\r\ngraph LR\r\nA-->B{{Store}}\r\nA_label\r\n```\r\n',
    );
    expect(warnings).toEqual([expect.stringContaining('no hexagon shape')]);
    const next = await draw(client, [restore(checkpointId), box('C', 0, 600), link('B', 'C')]);
    const { content } = await render(next.checkpointId, 'outline');
    expect(content).toMatch(
      /rectangle A .*"A"\n.*"Store"\nrectangle A_label .*\narrow A_to_B A -> B\n.*\narrow BC B -> C/,
    );
  });

  test('arrowheads stay clear: they join at an end state, and meet a steep diamond when level', async () => {
    const sceneOf = async (mermaid) => stored(client, (await convert(mermaid)).checkpointId);
    const { elements } = await sceneOf('stateDiagram-v2\nA --> [*]\nB --> [*]');
    const [one, other] = elements.filter(({ type }) => type === 'arrow').map((arrow) => tipsOf(arrow)[1]);
    expect(Math.hypot(one[0] - other[0], one[1] - other[1])).toBeLessThan(0.1);
    const { B } = (await sceneOf('flowchart LR\nA --> B{Payment OK?}')).byId;
    expect(B.height / B.width).toBeGreaterThan(0.7);
  });

  test.each(['er-shop', 'sequence-fragments'])(
    '%s reads the same with no-break and trailing spaces',
    async (name) => {
      const source = readFileSync(new URL(`${name}.mmd`, SAMPLES), 'utf8');
      const pasted = source.replaceAll('\n', '  \n').replace(/(?<=\w) /g, '\u00A0');
      const outlineOf = async (mermaid) =>
        (await render((await convert(mermaid)).checkpointId, 'outline')).content;
      expect(await outlineOf(pasted)).toBe(await outlineOf(source));
    },
  );

  test.each([
    ['pie\n"a": swordfish', 'syntax error at line 2'],
    ['swordfish', 'names no kind of diagram'],
    ['', 'names no kind of diagram'],
    ['flowchart TD', 'nothing in it'],
    ['flowchart TD\nsubgraph swordfish\nsubgraph b\nswordfish\nend\nend\nc-->b', 'lies inside itself'],
    ['---\ntitle: T\n---\n%% note\nflowchart TD\n\nA-->B\nB-->[[swordfish', 'syntax error at line 8'],
    ['```mermaid\nsequenceDiagram\nA->>B: hi\nend\n```', 'syntax error at line 4'],
    ['classDiagram\nA <|-- B\nclass {', 'syntax error at line 3'],
    ['erDiagram\nA |||| B', 'syntax error at line 2'],
    ['stateDiagram-v2\nA --> B\nA -->', 'syntax error at line 3'],
    [`graph TD\n${'A-->B\n'.repeat(1001)}`, 'may have 1000 edges'],
    ['x'.repeat(100_001), 'longer than 100000 characters'],
  ])('refusal %# says why', async (mermaid, reason) => {
    expect(await client.fail('diagram_from_mermaid', { mermaid })).toMatchObject({
      message: expect.stringContaining(reason),
      details: { argument: 'mermaid' },
    });
    expect(JSON.stringify(stack.logs)).not.toContain('swordfish');
  });
});

describe('import_diagram', () => {
  test('it takes a clipboard or a file with a byte-order mark, keeps unknown fields, and drops what was deleted', async () => {
    const { elements } = await stored(
      client,
      (await draw(client, [box('a', 0, 0, 'A', { future: { field: 1 } })])).checkpointId,
    );
    const withDeleted = [...elements, { ...elements[0], id: 'old', isDeleted: true }];
    for (const json of [
      { type: 'excalidraw/clipboard', elements: withDeleted },
      `\uFEFF${JSON.stringify({ type: 'excalidraw', elements, files: null })}`,
    ]) {
      const { checkpointId } = await client.call('import_diagram', { json });
      expect(JSON.parse((await render(checkpointId, 'excalidraw')).content)).toMatchObject({
        type: 'excalidraw',
        version: 2,
        elements,
      });
    }
  });

  test.each([
    ['{"type":"excalidrawlib","libraryItems":[]}', 'a library of shapes'],
    ['{"type":"excalidraw"}', 'json.elements: expected a JSON array'],
    ['{"elements":[{"type":"line"},{"type":"blob"}]}', 'json.elements[1].type'],
    ['<svg/>', 'this SVG holds no Excalidraw scene'],
    ['elements', 'json: invalid JSON at line 1, column 1'],
  ])('%s is refused', async (json, message) => {
    expect((await client.fail('import_diagram', { json })).message).toContain(message);
  });
});

test('a layout that hangs holds up no other call and is stopped, and no worker outlives the service', async () => {
  const { caller, stuck, hung, wasOverFirst } = hang;
  const isRunning = (pid) =>
    /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout.trim());
  expect(wasOverFirst).toBe(false);
  expect(await hung).toMatchObject({
    code: 'CAPACITY_LIMIT_REACHED',
    message: 'The diagram took more than 12 s.',
  });
  await expect.poll(() => isRunning(stuck), { timeout: 60_000 }).toBe(false);
  await caller.call('diagram_from_mermaid', GREETING);

  const left = workersOf(impatient);
  process.kill(impatient.pidOf('scene-ops'), 'SIGKILL');
  await expect.poll(() => left.filter(isRunning), { timeout: 60_000 }).toEqual([]);
});
