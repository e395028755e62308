import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { expectAccessible, PATIENCE, PHONE, settled } from './browser.ts';

const RUN = 'window.planted=1';

/** Each piece would set `window.planted`, restyle the page, or fetch from a host that does not exist. */
export const PLANTED_HTML = [
  `<script>${RUN}</script>`,
  `<img src="x" onerror="${RUN}">`,
  '<img src="http://planted.invalid/a.png" srcset="http://planted.invalid/b.png 2x" alt="beacon">',
  `<a href="javascript:${RUN}">script link</a>`,
  `<iframe srcdoc="<script>top.planted=1</script>"></iframe>`,
  `<svg onload="${RUN}"><image href="http://planted.invalid/c.png"/></svg>`,
  '<style>body{display:none}</style><link rel="stylesheet" href="http://planted.invalid/d.css">',
  '<div class="top-bar" id="content" style="background:url(http://planted.invalid/e.png)">styled</div>',
  `<details open ontoggle="${RUN}"><summary>more</summary>inside</details>`,
  '<form action="/api/session"><input name="token"></form><video poster="http://planted.invalid/f.png"></video>',
].join('\n\n');

/** Looks at the markup too, since the page's content policy would hide a hole in the sanitiser. */
export async function expectHarmless(page) {
  const found = await page
    .locator('main')
    .evaluate((main) =>
      [
        ...main.querySelectorAll('script, iframe, link, style, video, form, [srcset], .top-bar, #content'),
        ...main.querySelectorAll(
          '.prose :is(svg, [style]), a[href^="javascript"], img[src*="planted.invalid"]:not([src^="data:"])',
        ),
        ...[...main.querySelectorAll('*')].filter((element) =>
          element.getAttributeNames().some((name) => name.startsWith('on')),
        ),
      ].map((element) => element.outerHTML),
    );
  expect(found).toEqual([]);
  expect(await page.evaluate('window.planted')).toBeUndefined();
}

/** Passes axe as it is, and then dark at a phone's width. */
export async function expectAccessibleEverywhere(page, name, exclude = '') {
  await expectAccessible(page, name, exclude);
  const size = page.viewportSize();
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.locator('html[data-theme=dark]').waitFor();
  await expectAccessible(page, `${name}-dark-phone`, exclude);
  await page.setViewportSize(size);
  await page.emulateMedia({ colorScheme: 'light' });
  await page.locator('html[data-theme=light]').waitFor();
  await settled(page);
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const heading = (scope, name) => scope.getByRole('heading', { name, exact: true });
export const cell = (page, number) => page.getByRole('article', { name: `cell ${number}`, exact: true });

export const titlesIn = (page, list) =>
  expect.poll(
    () => page.getByRole('list', { name: list, exact: true }).locator('.entry-title').allTextContents(),
    PATIENCE,
  );

export const focused = (page) =>
  expect.poll(() => page.evaluate(() => document.activeElement.ariaLabel), PATIENCE);

export const asksBeforeLeaving = (page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

export async function choose(page, menu, item) {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: item }).click();
}

export async function confirm(page, label) {
  await button(page.getByRole('dialog'), label).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

export async function upload(page, label, name, text) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, label).click()]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(text) });
}

/** Fills in the open dialog by its labels, and submits it. */
export async function answer(page, fields, submit) {
  for (const [label, value] of Object.entries(fields)) {
    const field = page.getByRole('dialog').getByLabel(label, { exact: true });
    const isSelect = await field.evaluate(({ tagName }) => tagName === 'SELECT');
    await (isSelect ? field.selectOption({ label: String(value) }) : field.fill(value));
  }
  await confirm(page, submit);
}

export async function signIn(page, token) {
  await page.getByLabel('Token', { exact: true }).fill(token);
  await page.keyboard.press('Enter');
}

export const section = (page, name) => link(page.getByRole('navigation', { name: 'Main' }), name).click();

/** The editor of a notebook's cell. */
export const source = (page, number) =>
  page.getByRole('textbox', { name: `Source of cell ${number}`, exact: true });

export const sourcesOf = (agent, path) =>
  expect.poll(
    async () => (await agent.call('read_notebook', { path })).cells.map((one) => one.source),
    PATIENCE,
  );

/** Lets writes to this address reach the server, and drops their replies: this many, or until `unroute`. */
export function dropReplies(page, address, times = Infinity) {
  let dropped = 0;
  return page.route(address, async (route) => {
    if (route.request().method() === 'GET' || dropped++ >= times) return route.continue();
    await route.fetch();
    return route.abort('connectionreset');
  });
}
