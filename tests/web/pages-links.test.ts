import { startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { restAs, tokensFor } from '../workspaces/helpers.ts';
import { launchBrowser, openApp, PATIENCE, screenshot } from './browser.ts';
import { cell, expectAccessibleEverywhere, heading, link } from './pages-kit.ts';

const PLAN = `Read [[Run book#Roll back|how to **undo**]], [the *steps*][steps] and [[Budget]], not \`[[code]]\`.

![[Checkout flow]]

![[chart.png|120]] ![A dot](../img/dot.svg) ![[" onerror="window.planted=1]] [[javascript:window.planted=1]]

\`\`\`mermaid
sequenceDiagram
  Shop->>Bank: Charge
\`\`\`

It costs $n^2$.`;
const BOOK = `# Steps\n\n[[#Roll back]]\n\n![[Checkout flow]]\n\n${'Wait and see. '.repeat(2200)}\n\n## Roll back\n\n${'Done.\n\n'.repeat(40)}`;

let stack;
let browser;
let agent;
let workspace;
let diagramId;
beforeAll(async () => {
  [stack, browser] = await Promise.all([
    startStack({ flags: [...tokensFor('ann'), '--enable-semantic-search', 'false'] }),
    launchBrowser(),
  ]);
  workspace = (await restAs(stack, 'ann').post('/workspaces', { name: 'Shop' })).id;
  agent = await stack.connect({ token: 'token-ann', defaultWorkspace: workspace });
  const mermaid = 'flowchart LR\n  Cart --> Pay';
  ({ diagramId } = await agent.call('diagram_from_mermaid', { mermaid, title: 'Checkout flow' }));
  await agent.callRaw('render_diagram', { diagramId, path: 'deep/er/chart.png' });
  const dot = '<svg width="20" height="20"><circle cx="10" cy="10" r="9" fill="teal"/></svg>';
  await agent.call('write_data_file', { path: 'img/dot.svg', content: dot });
  const create = (scratch_id, title, namespace, cells) =>
    agent.call('scratch_create', { scratch_id, metadata: { title, namespace }, cells });
  await create('book', 'Run book', 'ops', [{ language: 'md', content: BOOK }]);
  await create('plan', 'Plan', 'dev', [
    { language: 'md', content: PLAN },
    { language: 'mermaid', content: 'pie\n  "Yes": 3\n  "No": 1' },
    {
      language: 'md',
      content: '```mermaid\nflowchart LR\n  A -->\n```\n\n[steps]: ../ops/Run%20book.md#steps',
    },
  ]);
  await agent.call('scratch_update', { scratch_id: 'book', metadata: { title: 'Operations' } });
});
afterAll(() => Promise.all([browser?.close(), stack?.stop()]));

const widthOf = (image) => expect.poll(() => image.evaluate((it) => it.naturalWidth && it.width), PATIENCE);
const isInView = (element) =>
  expect.poll(
    () =>
      element.evaluate((it) => {
        const { top, bottom } = it.getBoundingClientRect();
        return top > 0 && bottom < innerHeight;
      }),
    PATIENCE,
  );
const drawn = (page, kind) => page.getByRole('img', { name: `Mermaid diagram: ${kind}` });

test('a reader sees embeds as they are now, follows a link to its heading, and comes back by a backlink', async () => {
  const page = await openApp(browser, stack, {
    path: `/pads/plan?workspace=${workspace}`,
    token: 'token-ann',
  });
  const diagram = link(page, 'Checkout flow');
  await widthOf(diagram.locator('img')).toBeGreaterThan(100);
  expect(await diagram.getAttribute('href')).toBe(`/workspaces/${workspace}/scenes/${diagramId}`);
  await widthOf(page.getByRole('img', { name: 'chart.png' })).toBe(120);
  await widthOf(page.getByRole('img', { name: 'A dot' })).toBe(20);
  for (const kind of ['sequence', 'pie']) await widthOf(drawn(page, kind)).toBeGreaterThan(100);
  await page.locator('.katex').waitFor();
  await cell(page, 3).scrollIntoViewIfNeeded();
  await cell(page, 3).getByText('This diagram cannot be drawn.').waitFor();
  expect(await cell(page, 3).locator('pre').textContent()).toContain('A -->');
  expect(await page.locator('.dead-link').allTextContents()).toEqual([
    'Budget',
    '" onerror="window.planted=1',
    'javascript:window.planted=1',
  ]);
  expect(await link(page, 'the steps').locator('em').textContent()).toBe('steps');
  expect(await page.locator('main').locator('[onerror], [href^=javascript]').count()).toBe(0);
  await heading(page, 'Plan').scrollIntoViewIfNeeded();
  await expectAccessibleEverywhere(page, 'links');

  const before = await diagram.locator('img').evaluate((it) => it.naturalWidth);
  await agent.call('edit_diagram', { diagramId, mermaid: 'flowchart LR\n  Cart --> Pay --> Ship' });
  await expect
    .poll(() => diagram.locator('img').evaluate((it) => it.naturalWidth), PATIENCE)
    .toBeGreaterThan(before);

  await link(page, 'how to **undo**').click();
  await heading(page, 'Operations').waitFor();
  await isInView(heading(page, 'Roll back')).toBe(true);
  await link(page, 'Roll back').scrollIntoViewIfNeeded();
  await isInView(heading(page, 'Roll back')).toBe(false);
  await screenshot(page, 'backlinks');
  await link(page, 'Roll back').click();
  await isInView(heading(page, 'Roll back')).toBe(true);
  await link(page.getByRole('navigation', { name: 'Backlinks' }), 'Plan').click();
  await heading(page, 'Plan').waitFor();
});

test("a sync's clash and footnotes can be read, and a link leads to a block", async () => {
  const clash = '<<<<<<< file\n- mine\n=======\n- theirs\n>>>>>>> pad\n';
  const content = `- first\n${clash}\nThe rule.[^1] ^rule\n\n[[#^rule]]\n\n[^1]: [[Run book]]\n[^2]: Ibid.`;
  await agent.call('scratch_create', { scratch_id: 'vault', cells: [{ language: 'md', content }] });
  const page = await openApp(browser, stack, {
    path: `/pads/vault?workspace=${workspace}`,
    token: 'token-ann',
  });
  await link(page, 'Run book').waitFor();
  await page.getByText('[^2]: Ibid.', { exact: true }).waitFor();
  expect(await cell(page, 1).locator('pre').textContent()).toBe(clash);
  await link(page, '^rule').click();
  expect(await page.locator('.found').textContent()).toBe('The rule.[^1] ^rule');
  await screenshot(page, 'links-vault');
});

test('a shared copy draws its own diagrams, and neither shows nor asks for anything else in the space', async () => {
  const { url } = await agent.call('share_work', { kind: 'pad', id: 'plan' });
  const page = await openApp(browser, stack, { path: '/pads', token: 'token-ann' });
  await page.goto('about:blank');
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(url);
  await widthOf(drawn(page, 'sequence')).toBeGreaterThan(100);
  expect(await cell(page, 1).textContent()).toContain('Checkout flow');
  expect(await cell(page, 1).locator('a, .dead-link, img').count()).toBe(1);
  expect(await page.content()).not.toMatch(new RegExp(`Operations|deep/er|${diagramId}`));
  expect(asked.filter((address) => /\/api\/(?!session|shares?\/)/.test(address))).toEqual([]);
  await screenshot(page, 'links-shared');
});
