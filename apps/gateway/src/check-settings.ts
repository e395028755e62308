import { flagOf, quote, type Settings, ToolError } from '@scratchwork/contracts';
import { folderHolds } from '@scratchwork/service-kit';
import { credentialsOf, isAuthOn, namedTokenFile } from './auth/credentials.ts';
import { isLoopback, parseHost, parseOrigin } from './http/addresses.ts';
import { opensPort, routesOf } from './http/routes.ts';

function refuse(message: string, hint?: string): never {
  throw new ToolError('CONFIG_ERROR', message, { hint });
}

function checkPaths(settings: Settings): void {
  const owners = new Map<string, string>();
  for (const { source, paths } of Object.values(routesOf(settings))) {
    for (const path of paths) {
      const owner = owners.get(path);
      if (owner) refuse(`${source} and ${owner} both use the path ${path}; they must differ.`);
      owners.set(path, source);
    }
  }
}

function checkAddresses({ allowed_hosts, allowed_origins }: Settings): void {
  const host = allowed_hosts.find((entry) => !parseHost(entry));
  if (host !== undefined) refuse(`--allowed-hosts: expected a name or name:port, got ${quote(host)}.`);
  const origin = allowed_origins.find((entry) => !parseOrigin(entry));
  if (origin !== undefined) {
    refuse(`--allowed-origins: expected an origin such as https://app.example.com, got ${quote(origin)}.`);
  }
}

/** Whether a proxy or tunnel is expected to bring in other machines' requests. */
function hasPublicName({ public_url, allowed_hosts }: Settings): boolean {
  const hosts = [...allowed_hosts, URL.parse(public_url ?? '')?.host ?? ''];
  return hosts.flatMap((host) => parseHost(host) ?? []).some(({ name }) => !isLoopback(name));
}

/** The first tenant can write in the notebook folder, and could give itself any tenant's token. */
function checkNotebookDir(settings: Settings): void {
  for (const name of ['auth_token_file', 'config_file'] as const) {
    const [folder, file] = [settings.notebook_dir, settings[name]];
    if (folder && file && folderHolds(folder, file))
      refuse(`With auth on, ${flagOf(name)} must lie outside --notebook-dir.`);
  }
}

function checkOAuth(settings: Settings): void {
  const {
    oidc_issuer,
    oidc_audience,
    oidc_scope,
    oidc_client_id,
    oidc_client_secret,
    public_url,
    http_host,
  } = settings;
  if (oidc_client_secret && !oidc_client_id) refuse('--oidc-client-secret needs --oidc-client-id.');
  if (oidc_issuer === undefined) {
    if (oidc_audience ?? oidc_scope) refuse('--oidc-audience and --oidc-scope need --oidc-issuer.');
    if (oidc_client_id) refuse('--oidc-client-id needs --oidc-issuer.');
    return;
  }
  const { protocol, hostname } = new URL(oidc_issuer);
  if (protocol !== 'https:' && !isLoopback(hostname))
    refuse('--oidc-issuer must start with https://, unless it is on loopback.');
  if (!public_url && !isLoopback(http_host))
    refuse('--oidc-issuer needs --public-url, the address that tokens are issued for.');
  if (oidc_client_id && oidc_audience === oidc_client_id && !oidc_scope)
    refuse(
      'With a client id as --oidc-audience, give --oidc-scope too, or ID tokens would pass for access tokens.',
    );
  if (oidc_scope && !/^[!#-[\]-~]+$/.test(oidc_scope))
    refuse(`--oidc-scope: expected one scope, got ${quote(oidc_scope)}.`);
}

function checkAuth(settings: Settings): void {
  const credentials = credentialsOf(settings, namedTokenFile(settings));
  // Check this even if the token file is empty, since its first token turns auth on without a restart.
  if (settings.enable_auth ?? (isAuthOn(settings, credentials) || settings.auth_token_file))
    checkNotebookDir(settings);
  const hint =
    'Give --auth-token principal:token, or an --auth-token-file filled by "scratchwork token add".';
  if (isAuthOn(settings, credentials)) {
    if (credentials.length === 0 && !settings.oidc_issuer)
      refuse('--enable-auth is true, but there are no tokens.', hint);
  } else if (opensPort(settings) && !isLoopback(settings.http_host)) {
    refuse(`--http-host ${settings.http_host} is open to other machines, so it needs auth.`, hint);
  } else if (settings.auth_token_file !== undefined && settings.enable_auth === undefined) {
    // A lost or emptied file must not open a team's server to everyone.
    if (opensPort(settings) && hasPublicName(settings))
      refuse('--public-url or --allowed-hosts lets other machines in, but there are no tokens.', hint);
  }
}

/** Throws `CONFIG_ERROR` for settings that cannot work together. Changes nothing. */
export function checkGatewaySettings(settings: Settings): void {
  if (!settings.enable_stdio && !opensPort(settings)) {
    const flags = ['enable_stdio', 'enable_http', 'enable_sse'].map(flagOf).join(', ');
    refuse(`${flags} are all false, so no client could connect.`);
  }
  if (settings.enable_metrics && !settings.enable_http) refuse('--enable-metrics needs --enable-http.');
  checkPaths(settings);
  checkAddresses(settings);
  checkOAuth(settings);
  checkAuth(settings);
}
