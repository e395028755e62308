// Makes the README's picture of the web app: `pnpm build && node tests/web/pages-picture.ts`.
// The text is set in the system's font.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createNotebook, startKernel, startNotebookStack } from '../notebooks/kit.ts';
import { restAs } from '../workspaces/helpers.ts';
import { launchBrowser } from './browser.ts';

const FOLDER = join(import.meta.dirname, '../../docs/images');

const FLOW = `flowchart LR
  pay[Payment event] --> queue[(Queue)] --> send[Deliver]
  send -->|2xx| done([Done])
  send -->|failed| wait[Back off] --> queue
  style pay fill:#a5d8ff
  style queue fill:#d0bfff
  style send fill:#fff3bf
  style done fill:#b2f2bb
  style wait fill:#ffc9c9`;

const FINDINGS = `## Why deliveries pile up

Every failed webhook is retried after **exactly 30 s**, so one outage comes back as a wave.

| Policy | Peak retries a second | Drained in |
|---|--:|--:|
| Fixed delay | 412 | 19 min |
| Backoff with jitter | 57 | 6 min |`;

const BACKOFF = `def delay(attempt: int, cap: float = 900) -> float:
    """Full jitter: anywhere up to the exponential bound."""
    return random.uniform(0, min(cap, 2 ** attempt))`;

const PLOT = `import numpy as np, pandas as pd
minutes = np.arange(0, 20, 0.1)
load = pd.DataFrame({
    "fixed delay": 412 * np.exp(-minutes / 9) * np.cos(minutes * 1.6) ** 8,
    "with jitter": 57 * np.exp(-minutes / 4),
}, index=pd.Index(minutes, name="minutes after the outage"))
load.plot(ylabel="retries a second", figsize=(7, 2.6));`;

async function fill(stack) {
  const agent = await stack.connect();
  const { checkpointId } = await agent.call('diagram_from_mermaid', { mermaid: FLOW });
  const rest = restAs(stack);
  const workspace = await rest.post('/workspaces', { name: 'Billing' });
  await rest.post('/scenes', { workspaceId: workspace.id, title: 'Delivery with retries', checkpointId });

  await startKernel(agent);
  await createNotebook(agent, 'retry-load.ipynb', [PLOT]);
  await agent.call('execute_cell', { path: 'retry-load.ipynb', cell_index: 0 });

  await agent.call('scratch_create', {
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
  });
}

const [stack, browser] = await Promise.all([startNotebookStack(), launchBrowser()]);
try {
  await fill(stack);
  const capture = async (path, ready, width, height, part = 'body') => {
    const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor: 2 });
    await page.goto(stack.url + path);
    await page.locator(ready).first().waitFor();
    await page.waitForLoadState('networkidle');
    const image = await (part === 'body' ? page : page.locator(part).first()).screenshot();
    return `<img src="data:image/png;base64,${image.toString('base64')}">`;
  };
  const pad = await capture('/pads/webhook-retries', '.mark', 960, 760);
  const diagram = await capture('/diagrams', '.diagram-card img', 560, 760, '.diagram-card');
  const notebook = await capture(
    '/notebooks/view?path=retry-load.ipynb',
    '.plot',
    640,
    760,
    '.notebook-cell .card',
  );

  const sheet = await browser.newPage({ viewport: { width: 1440, height: 760 }, deviceScaleFactor: 1.25 });
  await sheet.setContent(`
    <style>
      body { display: flex; gap: 24px; align-items: center; margin: 0; padding: 24px; background: #e4e3f8 }
      img { display: block; border-radius: 12px; box-shadow: 0 0 0 1px #c9c7ea }
      body > img { height: 712px }
      div { display: grid; flex: 1; gap: 24px }
      div > img { width: 100% }
    </style>
    ${pad}<div>${diagram}${notebook}</div>`);
  mkdirSync(FOLDER, { recursive: true });
  await sheet.screenshot({ path: join(FOLDER, 'web-app.png') });
} finally {
  await Promise.all([browser.close(), stack.stop()]);
}
