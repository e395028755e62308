import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CORE_TOOLS } from '@scratchwork/contracts';
import { runCommand } from '@scratchwork/testing';
import { expect, test } from 'vitest';
import { temporaryFolder } from './helpers.ts';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const read = (...path: string[]) => readFileSync(join(ROOT, ...path), 'utf8');
const manifestIn = (folder: string) => JSON.parse(read(folder, '.claude-plugin/plugin.json'));

test("each plugin has this release's version, by which Claude Code knows to update it", () => {
  const { version } = JSON.parse(read('package.json'));
  const { plugins } = JSON.parse(read('.claude-plugin/marketplace.json'));
  expect(plugins.map(({ source }) => manifestIn(source))).toMatchObject([
    { name: plugins[0].name, version },
    { name: plugins[1].name, version },
  ]);
});

test('the skill names only core tools', () => {
  const named = read(manifestIn('.').skills, 'keeping-notes/SKILL.md').match(/(?<=`)[a-z_]+(?=`)/g) ?? [];
  expect(named).toContain('search_all');
  expect(CORE_TOOLS).toEqual(expect.arrayContaining(named));
});

test("the local plugin's flags start a server on the user's data directory, in any project", async () => {
  const [, ...flags] = manifestIn('.').mcpServers.scratchwork.args;
  const [data, cwd] = [temporaryFolder(), temporaryFolder()];
  mkdirSync(join(cwd, 'scratch-notebook'));
  const input = '{"jsonrpc":"2.0","id":1,"method":"prompts/list"}\n';
  const { stdout } = await runCommand(flags, { input, cwd, env: { XDG_DATA_HOME: data } });
  expect(JSON.parse(stdout).result.prompts).toHaveLength(3);
  expect(existsSync(join(data, 'scratchwork'))).toBe(true);
});
