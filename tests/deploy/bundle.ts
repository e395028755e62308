import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { commandEnvironment } from '@scratchwork/testing';
import { TestClient } from '@scratchwork/testing/client';
import { connectV1 } from '@scratchwork/testing/sdks';
import { onTestFinished } from 'vitest';
import { REPOSITORY, temporaryFolder } from '../cli/helpers.ts';
import { PACKAGE_FLAGS } from '../notebooks/kit.ts';

/** So that kernels use the Python environment that the notebook tests have cached. */
export const KERNEL_PACKAGES = { SCRATCHWORK_KERNEL_PACKAGES: PACKAGE_FLAGS[1] };

/** The tour starts every service and nine parsers at once, which on a busy machine outlasts the default. */
export const PATIENT_CHECKS = { SCRATCHWORK_VALIDATION_REQUEST_TIMEOUT: '100s' };

export function mcpb(...args: string[]): string {
  return execFileSync(join(REPOSITORY, 'infra/node_modules/.bin/mcpb'), args, { encoding: 'utf8' });
}

/** Starts an unpacked MCPB bundle as its manifest says. */
export async function startBundle(folder: string) {
  const text = readFileSync(join(folder, 'manifest.json'), 'utf8');
  const values = { __dirname: folder, 'user_config.storage_dir': temporaryFolder() };
  const manifest = JSON.parse(text.replace(/\$\{([\w.]+)\}/g, (_, name) => values[name]));
  const { args, env } = manifest.server.mcp_config;
  let stderr = '';
  const onStderr = (stream) => stream.on('data', (chunk) => (stderr += chunk));
  const client = new TestClient(
    await connectV1({
      kind: 'stdio',
      args,
      env: commandEnvironment({ ...KERNEL_PACKAGES, ...PATIENT_CHECKS, ...env }),
      onStderr,
    }),
  );
  onTestFinished(() => client.close());
  return { manifest, client, stderr: () => stderr };
}
