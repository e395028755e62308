// Makes the README's picture of the web app: `pnpm docs:picture`.
// The text is set in the system's font.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { startStack } from '@scratchwork/testing';
import { add, restAs } from '../workspaces/helpers.ts';
import { launchBrowser } from './browser.ts';
import { pathOf } from './editor-kit.ts';

const FOLDER = join(import.meta.dirname, '../../docs/images');

const FLOW = `flowchart TD
  pay[Payment event] --> queue[(Queue)] --> send[Deliver]
  send -->|2xx| done([Done])
  send -->|failed| wait[Back off] --> queue
  style pay fill:#a5d8ff
  style queue fill:#d0bfff
  style send fill:#fff3bf
  style done fill:#b2f2bb
  style wait fill:#ffc9c9`;

const PLAN = `## Before Friday

- [x] Reproduce the wave
- [x] Add **full jitter**
- [ ] Stop after 12 attempts
- [ ] Alert on queue depth`;

const FINDINGS = `## Why deliveries pile up

Every failed webhook is retried after **exactly 30 s**, so one outage comes back as a wave.

| Policy | Peak retries a second | Drained in |
|---|--:|--:|
| Fixed delay | 412 | 19 min |
| Backoff with jitter | 57 | 6 min |`;

const BACKOFF = `def delay(attempt: int, cap: float = 900) -> float:
    """Full jitter: anywhere up to the exponential bound."""
    return random.uniform(0, min(cap, 2 ** attempt))`;

async function fill(stack) {
  const agent = await stack.connect();
  const { checkpointId } = await agent.call('diagram_from_mermaid', { mermaid: FLOW });
  const rest = restAs(stack);
  const workspace = await rest.post('/workspaces', { name: 'Billing' });
  const scene = await rest.post('/scenes', {
    workspaceId: workspace.id,
    title: 'Delivery with retries',
    checkpointId,
  });
  const right = Math.max(...scene.elements.map(({ x, width }) => x + width));
  const top = Math.min(...scene.elements.map(({ y }) => y));
  const note = {
    type: 'note',
    x: right + 30,
    y: top + 40,
    width: 290,
    height: 215,
    strokeColor: '#e6c75a',
    roughness: 0,
  };
  await rest.commit(scene, [add('plan', note), { op: 'note_from_markdown', id: 'plan', markdown: PLAN }]);

  // Written over plain HTTP, or the page would name the tests' client as its author.
  const pad = {
    scratch_id: 'webhook-retries',
    metadata: {
      title: 'Webhook retry storm',
      description: 'What went wrong, and the policy that fixes it.',
      namespace: 'proj-billing',
      tags: ['incident', 'webhooks'],
      schemas: { policy: { properties: { max_attempts: { type: 'integer', maximum: 12 } } } },
    },
    cells: [
      { language: 'md', content: FINDINGS },
      { language: 'py', content: BACKOFF },
      {
        language: 'yaml',
        content: 'jitter: full\nmax_attempts: 50',
        json_schema: 'scratchpad://schemas/policy',
      },
    ],
  };
  await fetch(`${stack.url}/api/tools/scratch_create`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', origin: stack.url },
    body: JSON.stringify(pad),
  });
  return scene;
}

const [stack, browser] = await Promise.all([startStack(), launchBrowser()]);
try {
  const scene = await fill(stack);
  const capture = async (path, ready, width, height, part) => {
    const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: 2 });
    page.setDefaultTimeout(120_000);
    await page.goto(stack.url + path);
    await page.locator(ready).first().waitFor();
    await page.evaluate(() => document.fonts.ready.then(() => {}));
    const image = await (part ? page.locator(part).first() : page).screenshot();
    await page.close();
    return `<img src="data:image/png;base64,${image.toString('base64')}">`;
  };
  const pad = await capture('/pads/webhook-retries', '.mark', 940, 780);
  const canvas = await capture(pathOf(scene), '.note h2', 940, 780);

  const sheet = await browser.newPage({ viewport: { width: 1600, height: 682 }, deviceScaleFactor: 1.25 });
  await sheet.setContent(`
    <style>
      body { display: grid; grid-template-columns: 1fr 1fr; gap: 24px; margin: 0; padding: 24px; background: #e4e3f8 }
      img { width: 100%; border-radius: 12px; box-shadow: 0 0 0 1px #c9c7ea, 0 8px 24px #5753c622 }
    </style>
    ${pad}${canvas}`);
  mkdirSync(FOLDER, { recursive: true });
  await sheet.screenshot({ path: join(FOLDER, 'web-app.png') });
} finally {
  await Promise.all([browser.close(), stack.stop()]);
}
