import { setFlagsFromString } from 'node:v8';
import type { JsonObject, Settings } from '@scratchwork/contracts';
import { createLogger, type LoadedSettings, type Logger, loadSettings } from '@scratchwork/service-kit';
import { type CommandLine, usageError } from '../command-line.ts';
import { createConfigFile } from '../config-file.ts';
import { openServices } from '../open-services.ts';
import { missingBuilds } from '../platform.ts';
import { remoteOf } from '../remote-options.ts';
import { stopRequested } from '../stop-request.ts';
import { userStorageDir } from '../storage.ts';
import { VERSION } from '../version.ts';

/**
 * The overrides of --stdio. They are not settings, so that a config file created in this mode still suits a server with
 * a port.
 */
const STDIO_ALONE: Partial<Settings> = {
  enable_stdio: true,
  enable_http: false,
  enable_sse: false,
  enable_metrics: false,
  http_socket_path: undefined,
};

function relayTo(log: Logger): (record: JsonObject) => void {
  // A client that closes our stderr must not take the server down.
  process.stderr.on('error', () => {});
  return (record) => {
    if (log.isLevelEnabled(String(record.level))) process.stderr.write(`${JSON.stringify(record)}\n`);
  };
}

function settingsOf({ flags, has }: CommandLine): LoadedSettings {
  const loaded = loadSettings({ flags, env: process.env });
  if (!has('user_storage')) return loaded;
  const storage_dir = userStorageDir(loaded.settings, flags);
  return loadSettings({ flags: { ...flags, storage_dir }, env: process.env });
}

export async function run(line: CommandLine): Promise<number> {
  const stopped = stopRequested();
  const remote = remoteOf(line);
  if (remote) {
    if (!line.has('stdio')) throw usageError('--url needs --stdio.');
    const { relay } = await import('../relay.ts');
    await Promise.race([relay(remote), stopped]);
    return 0;
  }

  const loaded = settingsOf(line);
  const settings = { ...loaded.settings, ...(line.has('stdio') ? STDIO_ALONE : {}) };
  const log = createLogger('gateway', settings.log_level);
  const { checkGatewaySettings, startGateway } = await import('@scratchwork/gateway');
  checkGatewaySettings(settings);
  const missing = missingBuilds(settings);
  if (missing) log.warn(missing.toJSON(), 'platform.unsupported');
  // Limit heap growth, or garbage from long streams would pile up to four times the live heap. It is set here because
  // nobody passes V8 flags to this process.
  setFlagsFromString('--heap-growing-percent=30');
  const services = openServices({ ...loaded, log, relay: relayTo(log) });
  try {
    await createConfigFile(loaded);
    const gateway = await startGateway({ settings, locate: services.locate, log, version: VERSION });
    await Promise.race([gateway.closed, stopped]);
    await gateway.close();
  } finally {
    await services.close();
  }
  return 0;
}
