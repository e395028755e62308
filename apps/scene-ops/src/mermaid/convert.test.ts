import { readdirSync, readFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { buildSceneSearchText } from '@scratchwork/scene';
import { describe, expect, test } from 'vitest';
import { denseGraph } from '../../test/dense-graph.ts';
import { render } from '../drawing/render.ts';
import { contentFrom } from '../scenes/content/revise.ts';
import { fromMermaid } from './convert.ts';

const SAMPLES = new URL('../../test/mermaid/', import.meta.url);
const sample = (kind) => readFileSync(new URL(`${kind}.mmd`, SAMPLES), 'utf8');

/** The diagram as a scene stores it. */
async function convert(source) {
  const { data, ...about } = await fromMermaid(source);
  const content = contentFrom(data, 'mermaid');
  const { elements, files } = content;
  const byId = Object.fromEntries(elements.map((element) => [element.id, element]));
  const svg =
    byId.picture && Buffer.from(files[byId.picture.fileId].dataURL.split(',')[1], 'base64').toString();
  const joins = elements
    .filter(({ type }) => type === 'arrow')
    .map(({ startBinding, endBinding }) => `${startBinding.elementId}>${endBinding.elementId}`);
  return { ...about, elements, byId, svg, joins, drawn: (format) => render(JSON.stringify(content), format) };
}

async function pixelsOf(source) {
  const image = await loadImage(Buffer.from((await (await convert(source)).drawn('png')).png, 'base64'));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
  const count = (colour) => {
    const wanted = Buffer.from(`${colour}ff`, 'hex').readUInt32LE();
    return pixels.reduce((sum, pixel) => sum + Number(pixel === wanted), 0);
  };
  return { bytes: Buffer.from(pixels.buffer), count };
}

describe('a picture', () => {
  const WORDS = {
    agentflow: 'draft reply',
    architecture: 'greenhouse',
    block: 'seeds',
    cynefin: 'breeding tomatoes',
    eventmodeling: 'placeorder',
    gantt: 'sow carrots',
    gitGraph: 'trellis',
    ishikawa: 'blocked hose',
    journey: 'sell honey',
    json: 'leeks',
    kanban: 'mend the fence',
    packet: 'moisture',
    pie: 'лук & <leeks>',
    quadrantChart: 'radish',
    radar: 'wind',
    railroad: 'gap',
    requirement: 'stay above zero',
    sankey: 'barrel',
    swimlane: 'grower',
    timeline: 'first apples',
    treeView: 'beds.csv',
    treemap: 'onions',
    usecase: 'water the beds',
    venn: 'lettuce',
    wardley: 'compost',
    xychart: 'millimetres',
    zenuml: 'deliver leeks',
  };

  test('every sample is tested', () => {
    const kinds = [...Object.keys(WORDS), 'c4', 'c4beta', 'mindmap'];
    expect(readdirSync(SAMPLES).toSorted()).toEqual(kinds.map((kind) => `${kind}.mmd`).toSorted());
  });

  test.each(Object.entries(WORDS))('of a %s stands alone, and is found by its words', async (kind, words) => {
    const { elements, svg, warnings, drawn } = await convert(sample(kind));
    expect([elements.map(({ type, id }) => `${type} ${id}`), warnings]).toEqual([['image picture'], []]);
    expect(svg).not.toMatch(/var\(|foreignObject|<script|href=|dominant-baseline|url\((?!#|data:)/);
    expect(svg).toContain(` width="${Number(elements[0].width)}"`);
    expect(svg).toContain('@font-face { font-family: Liberation Sans; src: url(data:font/woff2');
    expect(buildSceneSearchText('', elements)).toContain(words);
    expect((await drawn('outline')).content.toLowerCase()).toContain(words);
  });

  test('is drawn in its colours, on a dark ground if its theme is dark', async () => {
    const light = await pixelsOf(sample('pie'));
    expect(light.count('f4bcfc')).toBeGreaterThan(100_000);
    expect(light.count('000000')).toBe(0);
    expect((await pixelsOf(sample('timeline'))).count('13141f')).toBeGreaterThan(100_000);
  });

  // A missing glyph is the same box for every character.
  test.each([
    ['图表', '表图'],
    ['🚀🌲', '🌲🚀'],
  ])('has glyphs for %s', async (one, other) => {
    const chart = async (words) => (await pixelsOf(`packet\n0-31: "${words}"`)).bytes;
    expect((await chart(one)).equals(await chart(other))).toBe(false);
  });

  test('carries its CJK glyphs, for a viewer that has none', async () => {
    expect((await convert(sample('pie'))).svg).toContain('font-family: Xiaolai; src: url(data:font/woff2');
  });

  test('fits in a scene whatever size it asks for', async () => {
    const { byId } = await convert('%%{init: {"xyChart": {"width": 1e9}}}%%\nxychart\nbar [1, 2]');
    expect(byId.picture.width).toBe(100_000);
  });

  test('keeps no link or outside image, and says so', async () => {
    const { svg, warnings } = await convert(
      'swimlane-beta\nsubgraph Lane\nA@{ img: "https://a.test/a.png", label: "Photo" } --> B\nend\nclick B "https://b.test/"',
    );
    expect(svg).not.toContain('.test');
    expect(svg).toContain('>B<');
    expect(warnings.join()).toMatch(/a\.test.*b\.test/);
  });

  test('stands for a flowchart that holds another diagram', async () => {
    const { byId } = await convert('flowchart LR\nmermaid p["Share"] {\npie\n"Plums": 1\n}\nA --> p');
    expect(byId.picture.customData.words).toContain('Plums');
  });
});

describe('shapes', () => {
  test('swimlanes with too many edges for a picture become a flowchart', async () => {
    const { joins, warnings } = await convert(
      denseGraph(60, 151, 5).replace('flowchart TD', 'swimlane-beta'),
    );
    expect([joins.length, warnings]).toEqual([151, [expect.stringContaining('lanes are drawn as')]]);
  });

  test('a mind map has a shape for each topic, on both sides of its root', async () => {
    const { byId, joins, drawn } = await convert(sample('mindmap'));
    expect(joins).toHaveLength(12);
    expect(joins).toEqual(expect.arrayContaining(['garden>Fruit', 'Fruit>Late_pears', 'Chores>Beans_1']));
    expect(Math.sign(byId.Fruit.x - byId.garden.x)).toBe(-Math.sign(byId.Chores.x - byId.garden.x));
    expect((await drawn('outline')).problems).toEqual([]);
  });

  test('C4 has its elements inside their boundaries, and relations with their heads', async () => {
    const { byId, joins, warnings, drawn } = await convert(sample('c4'));
    expect(joins).toEqual(['member>site', 'site>stock', 'site>orders', 'post>orders']);
    expect(byId.site_label.originalText).toBe('Catalogue\n[container: TypeScript]\nLists what is in stock');
    expect(byId.site_to_stock).toMatchObject({ startArrowhead: 'arrow', endArrowhead: 'arrow' });
    expect(byId.post_to_orders).toMatchObject({ startArrowhead: 'arrow', endArrowhead: null });
    expect(byId.site.y).toBeGreaterThan(byId.library.y);
    expect([byId.stock_body.type, warnings, (await drawn('outline')).problems]).toEqual(['line', [], []]);
    expect((await convert(sample('c4beta'))).joins).toEqual(['member>site']);
  });

  test.each(['db[(Store)]', 'db@{ shape: h-cyl, label: "Store" }'])('%s is a cylinder', async (node) => {
    const source = `flowchart LR\nA --> ${node}\nstyle db fill:#102030`;
    const { elements, byId, joins, warnings, drawn } = await convert(source);
    const parts = elements.filter(({ groupIds }) => groupIds.includes('db'));
    expect(parts.map(({ id }) => id)).toEqual(['db_body', 'db_rim', 'db', 'db_label']);
    expect([byId.db_body.width, byId.db_body.height]).toEqual([byId.db.width, byId.db.height]);
    expect([joins, warnings, (await drawn('outline')).problems]).toEqual([['A>db'], [], []]);
    expect((await pixelsOf(source)).count('102030')).toBeGreaterThan(10_000);
  });

  test('a graph at the limits has every edge bound, and every node in its group and clear of the others', async () => {
    const { byId, joins } = await convert(denseGraph(300, 1000, 10));
    expect(joins).toHaveLength(1000);
    const nodes = Array.from({ length: 300 }, (_, at) => byId[`n${at}`]);
    const cross = (a, b) =>
      a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    expect(nodes.filter((node, at) => !cross(node, byId[`g${at % 10}`]))).toEqual([]);
    expect(nodes.filter((node) => nodes.some((other) => other !== node && cross(node, other)))).toEqual([]);
  });
});

test.each([
  [
    'sequenceDiagram\nShop->>Bank: refund order #12 in full\nBank-->>Shop: C# client told',
    ['Line 2: "#12 in full"', 'Line 3: "# client told"'],
  ],
  ['sequenceDiagram\nloop try #2\nA->>B: hi\nNote over A: see #7\nend', ['"#2"', '"#7"']],
  ['sequenceDiagram\n%% a #comment\nA->>B: order #35;12', []],
  ['flowchart LR\nA[Start] --> B(fa:fa-hourglass)', ['"fa:fa-hourglass"']],
  ['flowchart LR\nA@{ icon: "fa:bell" } --> B@{ img: "b.png" }', ['"fa:bell"', '"b.png"']],
  ['flowchart LR\nA["Logo <img src=logo.png>"]', ['logo.png']],
  ['flowchart LR\nA[First name] --> B\nA[Second name]', ['Line 2: "First name"']],
  ['flowchart LR\nA[Room #4]\nstyle A fill:#f9f\nclick A "https://a.test/#b" "A tip"', ['"A tip"']],
  ['classDiagram\nclass A\nlink A "https://a.test/" "A tip"', ['a.test', '"A tip"']],
  ['stateDiagram-v2\naccDescr: For readers\nA --> B', ['For readers']],
  ['mindmap\nRoot\n  Books\n  ::icon(fa fa-book)', ['"fa fa-book"']],
  ['gitGraph\ncommit msg: "Fix the gate"', ['"Fix the gate"']],
])('what is not drawn of %j is named', async (source, named) => {
  expect((await fromMermaid(source)).warnings).toEqual(named.map((text) => expect.stringContaining(text)));
});

test.each([
  ['classDiagram\nclass Order {\n<<entity>>\n+id: int\n}\nOrder --> Line : has', 'Order, Line'],
  ['erDiagram\nSHOP ||--o{ SALE : makes\nSHOP { int id }', 'SHOP, SALE'],
  ['---\ntitle: My plot\n---\nmindmap\nRoot', 'My plot'],
  [sample('mindmap'), 'Garden'],
  [sample('gantt'), 'Spring planting'],
  [sample('gitGraph'), 'Git graph: main, trellis, sow'],
])('title %# says what the diagram shows', async (source, title) => {
  expect((await fromMermaid(source)).title).toBe(title);
});
