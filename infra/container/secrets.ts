import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SERVICES } from '@scratchwork/contracts';
import { endpointVariables } from '@scratchwork/service-kit';

export const SECRETS_DIR = process.env.SECRETS_DIR ?? '/secrets';

/**
 * This environment, with the secrets in this container's volume. A service's secret becomes its variable,
 * and a store's password takes the place of `{redis}` or `{postgres}` in a URL.
 */
export function withSecrets(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const filled = { ...env };
  for (const name of readdirSync(SECRETS_DIR)) {
    const read = (): string => readFileSync(join(SECRETS_DIR, name), 'utf8');
    const service = SERVICES.find((one) => one === name);
    // An operator's own value wins, for a service that runs elsewhere.
    if (service) filled[endpointVariables(service).secret] ||= read();
    for (const [variable, value] of Object.entries(filled)) {
      if (value?.includes(`:{${name}}@`)) filled[variable] = value.replace(`{${name}}`, read);
    }
  }
  return filled;
}
