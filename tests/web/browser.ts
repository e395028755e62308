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

/** The page passes axe, and does not scroll sideways. `exclude` is a selector for markup that is not ours. */
export async function expectAccessible(page, name, exclude = '') {
  await screenshot(page, name);
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await (exclude ? axe.exclude(exclude) : axe).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${name}: ${id}: ${html}`))).toEqual(
    [],
  );
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    name,
  ).toBeLessThanOrEqual(0);
}
