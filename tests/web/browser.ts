import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { findProgram } from '@scratchwork/testing';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

export const PATIENCE = { timeout: 60_000, interval: 50 };
export const PHONE = { width: 390, height: 780 };

export async function launchBrowser() {
  return chromium.launch({ executablePath: await findProgram('chromium') });
}

/**
 * A page of the app in a browser profile of its own, signed in if a token is given. It closes with the
 * test, which fails if a script threw or anything was asked of another origin.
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
  await context.route(
    ({ origin }) => origin !== stack.url,
    (route) => {
      faults.push(`asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  if (token) {
    const response = await context.request.post('/api/session', {
      data: { token },
      headers: { origin: stack.url },
    });
    expect(response.ok()).toBe(true);
  }
  const page = await context.newPage();
  await page.goto(path);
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
  const axe = new AxeBuilder({ page }).setLegacyMode();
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
