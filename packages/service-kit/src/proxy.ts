import { ToolError } from '@scratchwork/contracts';

const directHosts = new Set(['localhost', '127.0.0.1', '[::1]', '0.0.0.0', '[::]']);

/** As in curl, the name in lower case wins, and a proxy with no scheme speaks HTTP. */
function proxyIn(name: string): string | undefined {
  const value = process.env[name.toLowerCase()] || process.env[name];
  return !value || value.includes('://') ? value : `http://${value}`;
}

/**
 * Sends this process's `fetch` calls through the proxy that the environment names, except those to this machine.
 * The clients of our own services, of Jupyter and of the trace collector have pools of their own, which use no proxy.
 * Importing undici 8 after this call undoes it.
 */
export function applyProxySettings(): void {
  const proxies = { HTTP_PROXY: proxyIn('HTTP_PROXY'), HTTPS_PROXY: proxyIn('HTTPS_PROXY') };
  const exempt = (process.env.no_proxy || process.env.NO_PROXY || '').split(/[\s,]+/).filter(Boolean);
  if (exempt.includes('*') || !(proxies.HTTP_PROXY || proxies.HTTPS_PROXY)) return;
  const NO_PROXY = [...exempt, ...directHosts].join();
  try {
    process.getBuiltinModule('node:http').setGlobalProxyFromEnv({ ...proxies, NO_PROXY });
  } catch {
    // Node's own message quotes the URL, with its password.
    throw new ToolError(
      'CONFIG_ERROR',
      'HTTPS_PROXY or HTTP_PROXY: expected a URL such as http://host:3128.',
    );
  }
}

/** From now on, `fetch` reaches this server of our own without the proxy. */
export function bypassProxyFor({ host }: URL): void {
  if (directHosts.has(host)) return;
  directHosts.add(host);
  applyProxySettings();
}
