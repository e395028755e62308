// Runs before every `up`. Makes the secrets that do not exist yet, and hands each container its own.
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { chmod, readdir, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { SERVICES, type ServiceName, type SettingName } from '@scratchwork/contracts';
import { createLogger, writeFileDurably } from '@scratchwork/service-kit';
import { SERVICE_TABLE } from '../../apps/cli/src/supervisor/services.ts';
import { addToken } from '../../apps/gateway/src/auth/token-commands.ts';
import { SECRETS_DIR } from './secrets.ts';

const TOKEN_FILE = process.env.SCRATCHWORK_AUTH_TOKEN_FILE ?? '/tokens/tokens.json';
const FIRST_PRINCIPAL = process.env.FIRST_PRINCIPAL || 'admin';

/** The passwords that go into these settings. */
const STORES: Partial<Record<SettingName, string>> = { redis_url: 'redis', database_url: 'postgres' };

function secretsOf(service: ServiceName): string[] {
  const { peers, secrets = [] } = SERVICE_TABLE[service];
  return [service, ...peers, ...secrets.flatMap((setting) => STORES[setting] ?? [])];
}

/** The secrets that each container may see. */
const GRANTS = new Map<string, readonly string[]>([
  ['gateway', [...SERVICES, 'redis']],
  ...SERVICES.map((name) => [name, secretsOf(name)] as const),
  ['redis', ['redis', 'redis.conf']],
  ['postgres', ['postgres']],
  ['prometheus', ['metrics-token']],
]);

const log = createLogger('init');

async function make(name: string): Promise<string> {
  return name === 'metrics-token' ? addToken(TOKEN_FILE, 'prometheus') : randomBytes(32).toString('hex');
}

async function secret(name: string): Promise<string> {
  if (name === 'redis.conf') return `requirepass ${await secret('redis')}\n`;
  const file = join(SECRETS_DIR, 'all', name);
  if (!existsSync(file)) {
    await writeFileDurably(file, await make(name));
    log.info({ name }, 'secret.created');
  }
  return readFile(file, 'utf8');
}

async function handOut(container: string, names: readonly string[]): Promise<void> {
  const folder = join(SECRETS_DIR, container);
  for (const name of names) {
    await writeFileDurably(join(folder, name), await secret(name));
    // Each image has a user of its own, so the volume is what keeps others out.
    await chmod(join(folder, name), 0o644);
  }
  for (const name of await readdir(folder)) if (!names.includes(name)) await rm(join(folder, name));
}

// Before the scraper's token, since the first principal names the first tenant.
if (!existsSync(TOKEN_FILE)) {
  const file = join(dirname(TOKEN_FILE), 'first-token');
  await writeFileDurably(file, `${await addToken(TOKEN_FILE, FIRST_PRINCIPAL)}\n`);
  await rm(join(SECRETS_DIR, 'all', 'metrics-token'), { force: true });
  log.info(
    { principal: FIRST_PRINCIPAL, read_with: `docker compose exec gateway cat ${file}` },
    'token.created',
  );
}
for (const [container, names] of GRANTS) await handOut(container, names);
