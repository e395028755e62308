import { readFileSync } from 'node:fs';
import { catalogue, flagOf, SETTINGS } from '@scratchwork/contracts';
import { expect, test } from 'vitest';
import { PAGES } from './pages.ts';
import { settingsPage } from './settings-page.ts';
import { toolsPage } from './tools-page.ts';

test.each(PAGES)('docs/reference/$name is current', ({ file, render }) => {
  expect(readFileSync(file, 'utf8').replaceAll('\r\n', '\n'), 'Run pnpm docs:generate.').toBe(render());
});

test('every tool and every setting is documented', () => {
  const [tools, settings] = [toolsPage(), settingsPage()];
  for (const { name } of catalogue) expect(tools).toContain(`### ${name}\n`);
  for (const name of Object.keys(SETTINGS)) expect(settings).toContain(`| \`${flagOf(name)}\` |`);
});
