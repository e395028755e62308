import { appendFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { runCommand, startStack } from '@scratchwork/testing';
import { type Call, sdkClient } from '../harness/clients.ts';
import { startEngine } from '../harness/engines.ts';
import { notes } from '../harness/notes.ts';
import type { Suite } from '../harness/suite.ts';
import { judged, shown } from '../harness/table.ts';
import { median, time } from '../harness/timing.ts';

const TOKEN = 'bench-token';
const WORKSPACE = 'Notes';
const FOLDERS = 50;
const CHECKED_NOTES = 10;

const pathOf = (number: number): string => join(`topic-${number % FOLDERS}`, `Note ${number}.md`);

/** About 1 KB, with front matter, links, a fenced block and a word that no other note has. */
function noteText(number: number): string {
  const [first, second, third] = notes(number * 3, 3).map(({ text }) => text);
  const front = `---\ntags: [topic-${number % FOLDERS}]\ncreated: 2026-01-01\n---`;
  const code = `\`\`\`sh\nrestart --ticket zq${number}\n\`\`\``;
  return `${[front, `# Note ${number}`, first, second, code, third, `See [[Note ${number + 1}]].`].join('\n\n')}\n`;
}

async function untilFound(call: Call, count: number): Promise<void> {
  for (let step = 0; step < CHECKED_NOTES; step++) {
    const word = `zq${Math.round(((count - 1) * step) / (CHECKED_NOTES - 1))}`;
    const query = { query: word, mode: 'keyword', workspace: WORKSPACE };
    while (!(await call('scratch_search', query)).includes(`--ticket ${word}"`)) await sleep(250);
  }
}

async function timedSync(args: string[]): Promise<number> {
  return (
    (await time(async () => {
      const { code, stderr } = await runCommand(['sync', ...args, '--workspace', WORKSPACE]);
      if (code !== 0) throw new Error(stderr);
    })) / 1000
  );
}

export const sync: Suite = {
  name: 'sync',
  about: 'The sync command with 5,000 notes, against a server with auth and its rate limit on.',
  isPerEngine: true,
  async *measure(run) {
    const [count, folder] = [run.scaled(5000, 100), await run.folder()];
    for (let number = 0; number < count; number++) {
      await mkdir(join(folder, pathOf(number), '..'), { recursive: true });
      await writeFile(join(folder, pathOf(number)), noteText(number));
    }
    const flags = [...(await startEngine(run, run.engine)).flags, '--auth-token', `ann:${TOKEN}`];
    const stack = await startStack({ flags, storageDir: await run.folder() });
    run.defer(() => stack.stop());
    const remote = ['--url', stack.url, '--token', TOKEN];
    await runCommand(['workspace', 'create', WORKSPACE, ...remote]);
    const call = await sdkClient(stack, TOKEN);
    const threeRuns = async (args: string[]): Promise<number> =>
      median([await timedSync(args), await timedSync(args), await timedSync(args)]);

    const first = await timedSync([folder, ...remote]);
    const found = first + (await time(() => untilFound(call, count))) / 1000;
    yield judged(
      `${shown(count)} notes are in, and found by keyword`,
      found,
      ['≤', 60, ' s'],
      `in after ${shown(first, ' s')}`,
    );
    yield judged('A run with nothing to do, while they are embedded', await threeRuns([folder, ...remote]), [
      '≤',
      2,
      ' s',
    ]);
    await appendFile(join(folder, pathOf(0)), 'One more line.\n');
    yield { measure: 'A run with one edit', figure: shown(await timedSync([folder, ...remote]), ' s') };
    const local = [folder, '--storage-dir', stack.storageDir, ...flags];
    yield judged('Nothing to do, without --url, beside the server', await threeRuns(local), ['≤', 2, ' s']);
    await stack.stop();
    yield judged('The same with no server, so that it starts the store', await threeRuns(local), [
      '≤',
      2,
      ' s',
    ]);
  },
};
