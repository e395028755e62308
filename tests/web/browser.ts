import { mkdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { findProgram } from '@scratchwork/testing';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

export const PATIENCE = { timeout: 60_000, interval: 50 };
export const PHONE = { width: 390, height: 780 };

/** An opaque colour such as `#a5d8ff`, as a word of a canvas's image data. */
export const pixelOf = (hex) =>
  new Uint32Array(Uint8Array.from(Buffer.from(`${hex.slice(1)}ff`, 'hex')).buffer)[0];

const AXE_SOURCE = readFileSync(
  createRequire(import.meta.resolve('@axe-core/playwright')).resolve('axe-core/axe.min.js'),
  'utf8',
);

export async function launchBrowser() {
  const args = [
    // No other host can be reached. To block them by a route would switch off the browser's caches.
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    '--disable-gpu',
    '--disable-software-rasterizer',
    // A test's page is gone before optimised code, or a small heap, has paid for itself.
    '--js-flags=--no-maglev --no-turbofan --single-threaded-gc --min-semi-space-size=32',
  ];
  return chromium.launch({ executablePath: await findProgram('chromium'), args });
}

/**
 * A page of the app in a browser profile of its own, signed in if a token is given. It closes with the
 * test, which fails if a script threw or anything was asked of another origin. An empty `path` leaves it blank.
 */
export async function openApp(browser, stack, { path = '/', token = '', ...options } = {}) {
  const context = await browser.newContext({
    baseURL: stack.url,
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  context.setDefaultTimeout(PATIENCE.timeout);
  const faults = [];
  context.on('weberror', (error) => faults.push(error.error().stack));
  const strays = new Set();
  context.on('request', (request) => new URL(request.url()).origin === stack.url || strays.add(request));
  // What the page's content policy stops is reported too, though it was never asked for.
  context.on(
    'requestfailed',
    (request) => /csp/i.test(request.failure().errorText) && strays.delete(request),
  );
  onTestFinished(async () => {
    await context.close();
    expect([...faults, ...[...strays].map((request) => `asked for ${request.url()}`)]).toEqual([]);
  });
  if (token) {
    const response = await context.request.post('/api/session', {
      data: { token },
      headers: { origin: stack.url },
    });
    expect(response.ok()).toBe(true);
  }
  const page = await context.newPage();
  if (path) await page.goto(path);
  return page;
}

/** Saves a picture of the page, if SCREENSHOTS names a folder. */
export async function screenshot(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  await page.screenshot({ path: join(folder, `${name}.png`) });
}

/** Waits until nothing is loading, and the page has been laid out and has ended its transitions. */
export async function settled(page) {
  await page.locator('.state.loading').first().waitFor({ state: 'hidden' });
  await page.evaluate(async () => {
    await document.fonts.ready;
    // Observers hear of a new size in one frame, and what they change is drawn in the next.
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    const ending = document
      .getAnimations()
      .filter(({ effect }) => effect.getTiming().iterations !== Infinity);
    await Promise.allSettled(ending.map(({ finished }) => finished));
  });
}

/** Axe takes many tasks, and misjudges what changes under it, such as a toast that leaves. It then looks again. */
async function violationsOn(page, exclude, looksLeft = 2) {
  const watch = await page.evaluateHandle(() => {
    const seen = { hasChanged: false };
    const observer = new MutationObserver(() => {
      seen.hasChanged = true;
      observer.disconnect();
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    return seen;
  });
  // The builder would send and compile all of axe twice for each look. A document needs it once.
  if (await page.evaluate('!window.axe')) await page.evaluate(`${AXE_SOURCE};0`);
  const axe = new AxeBuilder({ page, axeSource: ';' }).setLegacyMode().options({ reporter: 'no-passes' });
  const { violations } = await (exclude ? axe.exclude(exclude) : axe).analyze();
  const isInDoubt = violations.length > 0 && (await watch.jsonValue()).hasChanged;
  return isInDoubt && looksLeft > 0 ? violationsOn(page, exclude, looksLeft - 1) : violations;
}

/** The page passes axe, and does not scroll sideways. `exclude` is a selector for markup that is not ours. */
export async function expectAccessible(page, name, exclude = '') {
  await settled(page);
  await screenshot(page, name);
  const violations = await violationsOn(page, exclude);
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${name}: ${id}: ${html}`))).toEqual(
    [],
  );
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    name,
  ).toBeLessThanOrEqual(0);
}
