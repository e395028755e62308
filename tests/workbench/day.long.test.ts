import { expect, onTestFinished, test } from 'vitest';
import { startNotebookStack, textOf } from '../notebooks/kit.ts';
import { launchBrowser, openApp, PATIENCE, screenshot } from '../web/browser.ts';
import { cell, heading, link, titlesIn } from '../web/pages-kit.ts';
import { restAs, tokensFor } from '../workspaces/helpers.ts';
import { py } from './kit.ts';

const SCHEMA = {
  type: 'object',
  required: ['attempts'],
  properties: { attempts: { type: 'integer', maximum: 8 } },
};
const DESIGN = `flowchart LR
  hook[Webhook] --> queue[Backoff queue] --> sent{Delivered?}
  sent -- no --> queue
  sent -- yes --> done[Done]`;
const PLOT = 'import matplotlib.pyplot as plt\nplt.bar(range(attempts), delays);';

const config = (attempts) => ({
  cell_id: 'config',
  language: 'yaml',
  content: `attempts: ${attempts}\n`,
  json_schema: 'scratchpad://schemas/policy',
  validate: true,
});

/** A slow run becomes a job, which an agent follows. */
async function runPad(agent, scratch_id) {
  let job_id;
  for (;;) {
    const { content } = await agent.callRaw('scratch_run', { scratch_id, job_id, save_outputs: true });
    const result = JSON.parse(content[0].text);
    if (result.status !== 'running') return { result, images: content.slice(1) };
    job_id = result.job_id;
  }
}

test("a day's work goes from a pad to a notebook and a shared scene, and a colleague finds only the scene", {
  timeout: 600_000,
}, async () => {
  const [stack, browser] = await Promise.all([startNotebookStack(tokensFor('ann', 'bob')), launchBrowser()]);
  onTestFinished(() => Promise.all([browser.close(), stack.stop()]));
  const workspace = await restAs(stack, 'ann').post('/workspaces', { name: 'Payments' });
  await restAs(stack, 'ann').post(`/workspaces/${workspace.id}/members`, { userId: 'bob', role: 'MEMBER' });
  const agentOf = async (user) =>
    stack.connect({
      token: `token-${user}`,
      context: await restAs(stack, user).token(workspace, { write: true }),
    });
  const agent = await agentOf('ann');

  const scratch_id = 'retries';
  await agent.call('scratch_create', {
    scratch_id,
    metadata: { title: 'Webhook retries' },
    cells: [{ language: 'md', content: '## Findings\nRetries without backoff flood the receiver.' }],
  });
  await agent.call('scratch_upsert_schema', { scratch_id, schema: { name: 'policy', schema: SCHEMA } });
  const append = (added) => ({ scratch_id, cell: added, reject_invalid: true });
  expect(JSON.stringify(await agent.fail('scratch_append_cell', append(config(50))))).toContain('attempts');
  for (const added of [
    config(5),
    py('inputs', 'attempts = 5', { tags: ['parameters'] }),
    py('delays', 'delays = [2 ** n for n in range(attempts)]\nprint("waited", sum(delays))'),
    py('plot', PLOT),
  ])
    await agent.call('scratch_append_cell', append(added));

  const { result, images } = await runPad(agent, scratch_id);
  expect([result.status, textOf(result.cells[1])]).toEqual(['ok', 'waited 31\n']);
  expect(images.map(({ data }) => Buffer.from(data, 'base64').subarray(1, 4).toString())).toEqual(['PNG']);

  await agent.call('scratch_export', { scratch_id, format: 'ipynb', path: 'retries.ipynb' });
  const run = await agent.call('execute_notebook', {
    input_path: 'retries.ipynb',
    output_path: 'retries-{attempts}.ipynb',
    parameters: { attempts: 8 },
  });
  expect(run).toMatchObject({ status: 'success', output_path: 'retries-8.ipynb', warnings: [] });
  expect(run.report.map(textOf)).toContain('waited 255\n');

  const { checkpointId, diagramId } = await agent.call('diagram_from_mermaid', { mermaid: DESIGN });
  const { sceneId } = await agent.call('create_scene', { title: 'Delivery design', checkpointId });

  const search = async (client) =>
    (await client.call('search_all', { query: 'backoff' })).hits
      .map(({ kind, id }) => `${kind} ${id}`)
      .sort();
  expect(await search(agent)).toEqual([
    'notebook retries-8.ipynb',
    'notebook retries.ipynb',
    'pad retries',
    // Her own diagram is kept beside the scene that was made from it.
    ...[String(diagramId), String(sceneId)].sort().map((id) => `scene ${id}`),
  ]);
  expect(await search(await agentOf('bob'))).toEqual([`scene ${String(sceneId)}`]);

  const page = await openApp(browser, stack, { token: 'token-ann' });
  await page.getByRole('searchbox').fill('backoff');
  const results = page.getByRole('list', { name: 'Results', exact: true });
  await results.locator('a[href^="/pads/retries"]').click();
  await heading(cell(page, 1), 'Findings').waitFor();
  await page.getByText('waited 31').waitFor();
  await screenshot(page, 'day-pad');

  await page.goBack();
  await results.locator('a[href*="retries-8.ipynb"]').click();
  await page.getByText('waited 255').waitFor();
  const plotWidth = () => page.locator('main img').evaluate((image) => image.naturalWidth);
  await expect.poll(plotWidth, PATIENCE).toBeGreaterThan(100);
  await screenshot(page, 'day-notebook');

  await page.goBack();
  await link(results, 'Delivery design').click();
  await page.waitForURL(`**/scenes/${String(sceneId)}`);
  const inkedPixels = () =>
    page.locator('canvas.static').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((value, at) => at % 4 === 0 && value < 100 && data[at + 3] > 0).length;
    });
  await expect.poll(inkedPixels, PATIENCE).toBeGreaterThan(1000);
  await screenshot(page, 'day-scene');

  const colleague = await openApp(browser, stack, { token: 'token-bob' });
  await colleague.getByRole('searchbox').fill('backoff');
  // The count appears once pads and notebooks have been searched too.
  await colleague
    .getByRole('status')
    .getByText(/^\d+ results?$/)
    .waitFor();
  await titlesIn(colleague, 'Results').toEqual(['Delivery design']);
});
