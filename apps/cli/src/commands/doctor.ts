import { existsSync } from 'node:fs';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type JsonObject, ToolError } from '@scratchwork/contracts';
import { createLogger, loadSettings, ServiceClient } from '@scratchwork/service-kit';
import { CHECKS, type Check, type CheckContext } from '../checks.ts';
import type { CommandLine } from '../command-line.ts';
import { checkServiceSettings, openServices, type Services } from '../open-services.ts';

const NAME_WIDTH = Math.max(...CHECKS.map(({ name }) => name.length));

function relayErrors(record: JsonObject): void {
  // Do not print a failed start that a check will report, since it repeats with every restart.
  if (record.event === 'service.failed' && record.hint) return;
  if (record.level === 'error' || record.event === 'service.output') console.error(JSON.stringify(record));
}

async function passes({ name, run, fix }: Check, context: CheckContext): Promise<boolean> {
  try {
    console.log(`ok    ${name.padEnd(NAME_WIDTH)}  ${await run(context)}`);
    return true;
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
    const advice = error.details?.misconfigured ? error.hint : fix;
    console.log(`FAIL  ${name.padEnd(NAME_WIDTH)}  ${error.message}\n      Fix: ${advice}`);
    return false;
  }
}

export async function run(line: CommandLine): Promise<number> {
  const loaded = loadSettings({ flags: line.flags, env: process.env });
  checkServiceSettings(loaded.settings);
  const { pad_store, storage_dir } = loaded.settings;
  // A check must change nothing, and a scratch-store that started on this directory would move its pads.
  const wouldMove = pad_store === 'postgres' && existsSync(join(storage_dir, 'pads', 'FORMAT'));
  if (wouldMove)
    console.log(
      `The pads in ${storage_dir} will move to PostgreSQL when the server starts with these settings.`,
    );
  await using elsewhere = wouldMove
    ? await mkdtempDisposable(join(tmpdir(), 'scratchwork-doctor-'))
    : undefined;
  const settings = { ...loaded.settings, storage_dir: elsewhere?.path ?? storage_dir };
  let opened: Services | undefined;
  const client = new ServiceClient((name) => {
    opened ??= openServices({ ...loaded, settings, log: createLogger('doctor', 'warn'), relay: relayErrors });
    return opened.locate(name);
  });
  const context = { settings: loaded.settings, services: client, progress: console.error };
  let exitCode = 0;
  try {
    for (const check of CHECKS) {
      if (await passes(check, context)) continue;
      exitCode = 1;
      if (check.isPrerequisite) break;
    }
  } finally {
    client.close();
    await opened?.close();
  }
  return exitCode;
}
