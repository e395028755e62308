import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { REPOSITORY, temporaryFolder, writeFiles } from '../cli/helpers.ts';
import { promtool, TELEMETRY } from './promtool.ts';

test('Prometheus takes its configuration, and each alert fires only past its threshold', async () => {
  await promtool(['check', 'config', '--syntax-only', 'prometheus.yml']);
  await promtool(['check', 'rules', 'alerts.yml']);
  await promtool(['test', 'rules', 'alerts.test.yml']);
});

test("the dashboard's queries parse", async () => {
  const { panels } = JSON.parse(readFileSync(join(TELEMETRY, 'grafana/dashboards/scratchwork.json'), 'utf8'));
  const rules = panels
    .flatMap(({ targets }) => targets)
    .map(({ expr }, index) => ({ record: `query${index}`, expr: expr.replaceAll('$__rate_interval', '1m') }));
  const folder = temporaryFolder();
  writeFiles(folder, { 'rules.yml': { groups: [{ name: 'dashboard', rules }] } });
  await promtool(['check', 'rules', join(folder, 'rules.yml')]);
});

test('the runbook has a section for each alert', () => {
  const alerts = readFileSync(join(TELEMETRY, 'alerts.yml'), 'utf8').match(/(?<=- alert: )\w+/g);
  const headings = readFileSync(join(REPOSITORY, 'docs/operating/runbook.md'), 'utf8').match(
    /(?<=^### )\w+$/gm,
  );
  expect(headings).toEqual(expect.arrayContaining(alerts));
});
