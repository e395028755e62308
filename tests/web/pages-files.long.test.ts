import { afterAll, beforeAll, expect, test } from 'vitest';
import { createNotebook, findPython, readText, startNotebookStack } from '../notebooks/kit.ts';
import { expectAccessible, launchBrowser, openApp } from './browser.ts';
import { button, choose, heading, link, titlesIn } from './pages-kit.ts';

let stack;
let browser;
let agent;
beforeAll(async () => {
  [stack, browser] = await Promise.all([
    startNotebookStack(['--enable-semantic-search', 'false']),
    launchBrowser(),
    findPython(),
  ]);
  agent = await stack.connect();
}, 300_000);
afterAll(() => Promise.all([browser?.close(), stack?.stop()]));

async function answer(page, label, text, submit) {
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel(label).fill(text);
  await button(dialog, submit).click();
}

test('a person makes a folder, renames and moves into it, and exports a report', async () => {
  await agent.call('write_data_file', { path: 'a.txt', content: 'text' });
  await createNotebook(agent, 'draft.ipynb', [{ cell_type: 'markdown', source: '# Findings' }, 'hidden = 1']);
  const page = await openApp(browser, stack, { path: '/notebooks/files' });
  await button(page, 'New folder').click();
  await answer(page, 'Name', 'Q3 reports', 'Create');
  await titlesIn(page, 'Files').toEqual(['Q3 reports', 'a.txt', 'draft.ipynb']);

  await choose(page, 'Actions for a.txt', 'Rename');
  for (const name of ['Q3 reports', 'draft.ipynb']) {
    await answer(page, 'Name', name, 'Rename');
    await page.getByText(`“${name}” already exists`).waitFor();
  }
  await answer(page, 'Name', 'b.txt', 'Rename');
  await choose(page, 'Actions for b.txt', 'Change folder');
  await expectAccessible(page, 'change-folder');
  await answer(page, 'Folder', 'Q3 reports', 'Move');
  await titlesIn(page, 'Files').toEqual(['Q3 reports', 'draft.ipynb']);
  expect(await readText(agent, 'Q3 reports/b.txt')).toBe('text');

  await link(page, 'draft.ipynb').click();
  await heading(page, 'Findings').waitFor();
  await choose(page, 'Actions for draft.ipynb', 'Rename');
  await answer(page, 'Name', 'final', 'Rename');
  await choose(page, 'Actions for final.ipynb', 'Export');
  await page.getByLabel('Leave out the code').check();
  await expectAccessible(page, 'export');
  await button(page.getByRole('dialog'), 'Export').click();
  await heading(page, 'final.html').waitFor({ timeout: 60_000 });
  const html = await readText(agent, 'final.html');
  expect([html.includes('Findings'), html.includes('>hidden<')]).toEqual([true, false]);
});
