// Converts and draws the examples from Mermaid's own documentation. Given a folder, it writes each PNG there.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { render } from '../src/drawing/render.ts';
import { fromMermaid } from '../src/mermaid/convert.ts';
import { contentFrom } from '../src/scenes/content/revise.ts';

const TARGET = 0.97;

const folder = process.env.CORPORA;
if (!folder) throw new Error('Set CORPORA to the folder that holds mermaid.json.');
const examples: { id: string; mermaid: string }[] = JSON.parse(
  readFileSync(join(folder, 'mermaid.json'), 'utf8'),
);
const [pictures] = process.argv.slice(2);
if (pictures) mkdirSync(pictures, { recursive: true });

let converted = 0;
for (const { id, mermaid } of examples) {
  try {
    const stored = contentFrom((await fromMermaid(mermaid)).data, 'mermaid');
    const { png = '' } = await render(JSON.stringify(stored), 'png');
    if (pictures) writeFileSync(join(pictures, `${encodeURIComponent(id)}.png`), png, 'base64');
    converted++;
  } catch (error) {
    console.log(`${id}: ${(error as Error).message}`);
  }
}
const share = converted / examples.length;
console.log(
  `${converted} of ${examples.length} convert: ${(share * 100).toFixed(1)}% (target ${TARGET * 100}%)`,
);
if (!(share >= TARGET)) process.exitCode = 1;
