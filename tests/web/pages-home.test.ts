import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { restAs, tokensFor } from '../workspaces/helpers.ts';
import { expectAccessible, launchBrowser, openApp, screenshot } from './browser.ts';
import { filled, pixels } from './editor-kit.ts';
import {
  button,
  cell,
  choose,
  downloaded,
  expectAccessibleEverywhere,
  expectHarmless,
  focused,
  heading,
  link,
  titlesIn,
  upload,
} from './pages-kit.ts';

const SCRIPT = '<script>window.planted=1</script>';

let stack;
let browser;
beforeAll(async () => {
  [stack, browser] = await Promise.all([
    startStack({ flags: [...tokensFor('ann', 'bob'), '--max-scratchpads', '1'] }),
    launchBrowser(),
  ]);
});
afterAll(() => Promise.all([browser?.close(), stack?.stop()]));

test('Home shows recent work, and one search finds a pad, a notebook and a scene', async () => {
  const page = await openApp(browser, stack, { token: 'token-ann' });
  await heading(page, 'Nothing here yet').waitFor();
  await page.getByText(`${stack.url}/mcp`).first().waitFor();
  await expectAccessible(page, 'home-empty');

  const agent = await stack.connect({ token: 'token-ann' });
  const cells = ['Groceries', `The webhook failed: ${SCRIPT}`].map((content) => ({
    language: 'md',
    content,
  }));
  await agent.call('scratch_create', { metadata: { title: 'Outage' }, cells });
  await agent.call('create_notebook', { path: 'retries.ipynb', cells: [{ source: 'webhook.count()' }] });
  const rest = restAs(stack, 'ann');
  const workspace = await rest.post('/workspaces', { name: 'Billing' });
  await rest.post('/scenes', { workspaceId: workspace.id, title: 'Webhook flow' });
  await agent.callRaw('create_view', { elements: [{ type: 'text', id: 't', x: 0, y: 0, text: SCRIPT }] });
  await page.reload();
  await titlesIn(page, 'Recent work').toEqual([SCRIPT, 'Webhook flow', 'retries.ipynb', 'Outage']);
  await expectAccessibleEverywhere(page, 'home');

  await page.getByRole('searchbox').fill('webhook');
  await titlesIn(page, 'Results').toSatisfy(
    (titles) => titles.length === 3 && titles.includes('Webhook flow'),
  );
  await page.getByText(`failed: ${SCRIPT}`).waitFor();
  await expectHarmless(page);
  await expectAccessible(page, 'home-search');
  await link(page, 'Outage').click();
  await focused(page).toBe('cell 2');
  await cell(page, 2).locator('mark.found', { hasText: 'The webhook failed' }).waitFor();
  await page.goBack();
  await link(page, 'retries.ipynb').click();
  await cell(page, 1).getByText('webhook.count()').waitFor();

  await agent.call('scratch_create', { metadata: { title: 'Usurper' } });
  await page.goBack();
  const evicted = page.getByRole('listitem').filter({ hasText: 'Evicted' });
  await button(evicted, 'Restore Outage').waitFor();
  await screenshot(page, 'home-evicted');
  await button(evicted, 'Restore Outage').click();
  await page.getByText('Restored “Outage”').waitFor();
  expect((await agent.call('scratch_list')).scratchpads).toMatchObject([{ title: 'Outage' }]);

  // A search that could not go by meaning says so, and nothing on the page says otherwise.
  const warnings = ['Pads were searched by exact words only.'];
  await page.route('**/search_all', (route) => route.fulfill({ json: { ok: true, hits: [], warnings } }));
  await page.goto('/');
  await page.getByRole('searchbox').fill('zzzz');
  await heading(page, 'Not everything could be searched').waitFor();
  await page.getByText(warnings[0]).waitFor();
  expect(await page.getByText('by meaning too').count()).toBe(0);
});

test('a diagram is previewed, opened, put back to a version, downloaded, imported and moved into a workspace', async () => {
  const page = await openApp(browser, stack, { path: '/diagrams', token: 'token-bob' });
  await heading(page, 'No diagrams here yet').waitFor();
  await expectAccessible(page, 'diagrams-empty');
  const agent = await stack.connect({ token: 'token-bob' });
  const box = { type: 'rectangle', id: 'q', x: 0, y: 0, width: 200, height: 90, label: { text: 'Queue' } };
  const { diagramId, checkpointId } = (await agent.callRaw('create_view', { elements: [box] }))
    .structuredContent;
  await page.reload();
  await page.locator('.scene-card img').waitFor();
  await expectAccessibleEverywhere(page, 'diagrams');

  // An address of an earlier release names the checkpoint.
  await page.goto(`/diagrams/${checkpointId}`);
  await heading(page, 'Queue').waitFor();
  const ops = [{ op: 'replace_elements', elements: [{ ...box, label: 'Other', ...filled('#a5d8ff') }] }];
  await agent.call('edit_diagram', { diagramId, ops });
  await pixels(page, '#a5d8ff').toBeGreaterThan(1000);
  await choose(page, 'Actions for Queue', 'Versions');
  await page.getByRole('radiogroup').getByText('by bob via').waitFor();
  await page.getByRole('dialog').locator('img').waitFor();
  await expectAccessible(page, 'diagram-versions', '.excalidraw');
  await button(page, 'Restore this version').click();
  await pixels(page, '#a5d8ff').toBe(0);
  const save = (format) => downloaded(page, () => choose(page, 'Actions for Queue', `Download as ${format}`));
  expect((await save('PNG')).bytes.subarray(1, 4).toString()).toBe('PNG');
  expect((await save('SVG')).bytes.toString()).toMatch(/<svg.*Queue/s);
  const file = await save('Excalidraw');
  expect(file.name).toBe('Queue.excalidraw');

  await page.goto('/diagrams');
  await upload(page, 'Import', file.name, file.bytes);
  await heading(page, 'Queue').waitFor();
  await restAs(stack, 'bob').post('/workspaces', { name: 'Designs' });
  await choose(page, 'Actions for Queue', 'Move');
  await page.getByRole('dialog').getByRole('combobox').selectOption('Designs');
  await button(page, 'Move').click();
  await page.waitForURL('**/workspaces/*/scenes/*');
  const scene = await restAs(stack, 'bob').get(`/scenes/${page.url().split('/').at(-1)}`);
  expect([scene.title, scene.elements.map(({ type }) => type)]).toEqual(['Queue', ['rectangle', 'text']]);
});

test('a page says that its toolset is off, that its service is down, or that the server has gone', async () => {
  // A store of a later format keeps its service from starting.
  for (const store of ['notebooks', 'checkpoints'])
    writeFileSync(join(stack.storageDir, store, 'FORMAT'), '{"format":99}');
  await stack.restart([
    ...tokensFor('ann'),
    '--toolsets',
    'scratch,notebooks,workspaces,workbench',
    '--enable-semantic-search',
    'false',
  ]);
  const page = await openApp(browser, stack, { token: 'token-ann' });
  await page.getByText('No notebook or file is listed').waitFor();
  await titlesIn(page, 'Recent work').toEqual(['Outage']);
  await page.getByText('Only the personal space is covered').waitFor();
  await screenshot(page, 'home-failing');
  await link(page, 'Diagrams').click();
  await heading(page, 'Diagrams are switched off').waitFor();
  await expectAccessible(page, 'diagrams-off');
  await link(page, 'Notebooks').click();
  await page.getByRole('alert').getByText('This could not be loaded').waitFor();
  await expectAccessible(page, 'notebooks-down');

  await link(page, 'Pads').click();
  await link(page, 'Outage').click();
  await page.getByText('Groceries').waitFor();
  await stack.stop();
  await page.getByText('This may be out of date. The server cannot be reached.').waitFor();
  expect(await page.getByText('Groceries').isVisible()).toBe(true);
});
