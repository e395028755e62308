import { readFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';
import { createCanvas } from '@napi-rs/canvas';
import { applyScenePatch, convertRawElements } from '@scratchwork/scene';
import LZString from 'lz-string';
import { describe, expect, test } from 'vitest';
import { loadExcalidraw } from '../drawing/excalidraw.ts';
import { render } from '../drawing/render.ts';
import { contentFrom } from '../scenes/content/revise.ts';
import { fromFile } from './from-file.ts';

const sample = (name) => readFileSync(new URL(`../../test/imports/${name}`, import.meta.url), 'utf8');
const drawn = (content, format) => render(JSON.stringify(content), format);

/** The drawing as a scene stores it. */
function imported(input) {
  const { data, warnings } = fromFile(input);
  const content = contentFrom(data, 'json');
  return { ...content, warnings, byId: Object.fromEntries(content.elements.map((one) => [one.id, one])) };
}

describe('geometry', () => {
  test('a label whose width was guessed stays as it is, and so does its box', async () => {
    const file = sample('label-width-guessed.excalidraw');
    const scene = imported(file);
    expect(scene.elements).toMatchObject(JSON.parse(file).elements);
    expect([scene.warnings, (await drawn(scene, 'outline')).problems]).toEqual([[], []]);
  });

  test('nothing is measured, wrapped, grown or routed again', () => {
    const elements = [
      { type: 'diamond', id: 'd', x: 0.123, y: 0, width: 60, height: 30, angle: 0.5 },
      { type: 'text', id: 'l', x: -9, y: 3, width: 70, height: 99, text: 'far too\nlong', containerId: 'd' },
      { type: 'text', id: 't', x: 0, y: 300, width: 500, height: 20, text: 'centred', textAlign: 'center' },
      {
        type: 'arrow',
        id: 'a',
        x: 70,
        y: 15,
        angle: 1,
        points: [
          [0.004, 1],
          [80, 40],
        ],
        startBinding: { elementId: 'd', focus: 0.3, gap: 9 },
      },
    ];
    expect(imported(JSON.stringify({ elements })).elements).toMatchObject(elements);
  });

  test('repeated ids are kept apart, and ties to what was deleted are cut', () => {
    const box = { type: 'rectangle', id: 'r', x: 0, y: 0, width: 9, height: 9 };
    const elements = [
      box,
      { ...box, x: 50 },
      { ...box, id: 'gone', isDeleted: true },
      { ...box, id: 't', type: 'text', text: 'left', containerId: 'gone' },
    ];
    expect(imported(JSON.stringify({ elements })).elements).toMatchObject([
      { x: 0 },
      { x: 50 },
      { containerId: null },
    ]);
  });
});

test('an element of an unknown type is a box with a warning, and leaves as it came, edits included', async () => {
  const file = sample('sticky-note.excalidraw');
  const { warnings, byId, ...content } = imported(file);
  expect(warnings).toEqual([expect.stringContaining('"stickynote"')]);
  expect([byId.n.type, byId.t.containerId]).toEqual(['rectangle', 'n']);
  expect((await drawn(content, 'svg')).content).toContain('fill="#fff3bf"');
  const { scene } = applyScenePatch(content, {
    ops: [{ op: 'update_element', id: 'n', changes: { x: 400 } }],
  });
  const exported = JSON.parse((await drawn(scene, 'excalidraw')).content).elements[1];
  expect(exported).toMatchObject({ ...JSON.parse(file).elements[1], x: 400 });
  expect(exported).not.toHaveProperty('customData');
});

describe('saved forms', () => {
  const WORDS = 'Grüße, 图表 🚀';
  const elements = convertRawElements([{ type: 'text', id: 'abcd1234', x: 5, y: 7, text: WORDS }]);
  const json = JSON.stringify({ type: 'excalidraw', version: 2, elements });
  const envelopeOf = (text) =>
    JSON.stringify({ encoding: 'bstring', compressed: true, encoded: deflateSync(text).toString('latin1') });
  const note = (drawing, head = `${WORDS} ^abcd1234`) =>
    `---\nexcalidraw-plugin: parsed\n---\n# Excalidraw Data\n\n## Text Elements\n${head}\n\n%%\n## Drawing\n${drawing}\n%%`;
  const plain = `\`\`\`json\n${json}\n\`\`\``;
  const compressed = (text) =>
    `\`\`\`compressed-json\n${LZString.compressToBase64(text).replace(/.{64}/g, '$&\n\n')}\n\`\`\``;
  const blank = createCanvas(4, 4).encodeSync('png');

  function pngWith(envelope) {
    const body = Buffer.from(`tEXtapplication/vnd.excalidraw+json\0${envelope}`, 'latin1');
    const chunk = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
    chunk.writeUInt32BE(body.length - 4);
    chunk.writeUInt32BE(crc32(body), body.length + 4);
    return Buffer.concat([blank.subarray(0, -12), chunk, blank.subarray(-12)]);
  }
  const png = pngWith(envelopeOf(json));

  async function svgByExcalidraw() {
    const appState = { viewBackgroundColor: '#ffffff', exportEmbedScene: true };
    return (await (await loadExcalidraw()).exportToSvg({ elements, files: {}, appState })).outerHTML;
  }

  test.each([
    ['a file as bytes', () => Buffer.from(`\uFEFF${json}`)],
    ['a note', () => note(plain)],
    ['a compressed note', () => note(compressed(json))],
    ['a note saved on Windows', () => `\uFEFF${note(compressed(json)).replaceAll('\n', '\r\n')}`],
    ['an early note', () => `# Text Elements\n${WORDS} ^abcd1234\n\n# Drawing\n${json}`],
    ['a note with prose above', () => `## Drawing\n\`\`\`json\n{}\n\`\`\`\n${note(plain)}`],
    ['an SVG that Excalidraw exported', svgByExcalidraw],
    [
      'an early SVG',
      () => `<svg><!-- payload-start -->${Buffer.from(json).toString('base64')}<!-- payload-end --></svg>`,
    ],
    ['a PNG', () => png],
    ['a PNG in base64', () => png.toString('base64')],
    ['a PNG as a data URL', () => `data:image/png;base64,${png.toString('base64')}`],
  ])('%s is read', async (_form, input) => {
    const scene = imported(await input());
    expect(scene.elements).toMatchObject([{ x: 5, y: 7, width: elements[0].width, text: WORDS }]);
    expect(scene.warnings).toEqual([]);
  });

  test.each(['vault.excalidraw.md', 'embedded.excalidraw.svg'])('%s is read', (name) => {
    expect(imported(sample(name)).elements).toMatchObject([{ type: 'rectangle', width: 120, height: 60 }]);
  });

  test('a text that was edited in the note wins over the drawing, as in Obsidian', () => {
    expect(imported(note(plain, 'Two\nlines ^abcd1234')).elements).toMatchObject([
      { x: 5, text: 'Two\nlines' },
    ]);
    expect(imported(note(plain, `[[Other note|${WORDS}]] ^abcd1234`)).elements[0].text).toBe(WORDS);
  });

  test('an image that lies elsewhere is named, and its address is not kept', () => {
    const image = (fileId) => ({ type: 'image', id: fileId, fileId, x: 0, y: 0, width: 9, height: 9 });
    const scene = {
      elements: [image('f1'), image('f2')],
      files: { f2: { dataURL: 'https://a.test/a.png' } },
    };
    const { warnings, files } = imported(
      note(compressed(JSON.stringify(scene)), '## Embedded Files\nf1: [[shed.png]]'),
    );
    expect(warnings).toEqual([expect.stringContaining('shed.png'), expect.stringContaining('"f2"')]);
    expect(files).toEqual({});
  });

  test.each([
    ['this PNG holds no Excalidraw scene', () => blank],
    ['this PNG is damaged', () => png.subarray(0, -40)],
    ['this SVG is damaged', () => '<svg><!-- payload-start -->AAAA<!-- payload-end --></svg>'],
    ['compressed drawing in this note is damaged', () => note('```compressed-json\nN4KAkARALg\n```')],
    ['this note has no drawing', () => '# Shopping\nMilk'],
    ['neither a PNG nor text', () => Buffer.from('ffd8ffe0', 'hex')],
    ['unpacked, the scene is larger', () => pngWith(envelopeOf(' '.repeat(6_000_000)))],
  ])('the refusal says that %s', (reason, input) => {
    expect(() => fromFile(input())).toThrow(reason);
  });
});
