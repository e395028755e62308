import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { findProgram } from '@scratchwork/testing';

export const TELEMETRY = fileURLToPath(new URL('../../infra/telemetry', import.meta.url));

/** Throws with promtool's complaint if it has one. */
export async function promtool(args: string[], input?: string): Promise<void> {
  const options = { cwd: TELEMETRY, input, encoding: 'utf8' } as const;
  const { status, stdout, stderr } = spawnSync(await findProgram('prometheus'), args, options);
  if (status !== 0) throw new Error(`promtool ${args.join(' ')}:\n${stdout}${stderr}`);
}
