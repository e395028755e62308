import {
  type Caller,
  DEFAULT_IDENTITY,
  executeCode,
  isInToolsets,
  pythonStatus,
  type Settings,
  sandboxStatus,
  ToolError,
} from '@scratchwork/contracts';
import type { ServiceClient } from '@scratchwork/service-kit';

interface Context {
  settings: Settings;
  services: ServiceClient;
  progress: (message: string) => void;
}

const NOTEBOOKS_ARE_OFF = 'not needed, since the notebooks toolset is off';

/** Asks as the gateway would with these settings: what a sandbox must do depends on whether auth is on. */
function callerFor(settings: Settings): Caller {
  const { enable_auth, auth_token, auth_bearer_token, auth_token_file, oidc_issuer } = settings;
  const authenticated =
    enable_auth ??
    (auth_token.length > 0 || (auth_bearer_token ?? auth_token_file ?? oidc_issuer) !== undefined);
  return { ...DEFAULT_IDENTITY, requestId: 'doctor', authenticated };
}

export async function checkPython({ settings, services, progress }: Context): Promise<string> {
  if (!isInToolsets(executeCode, settings.toolsets)) return NOTEBOOKS_ARE_OFF;
  let reported: string | undefined;
  const onProgress = ({ message }: { message?: string }): void => {
    if (message && message !== reported) progress(message);
    reported = message;
  };
  return (await services.call(pythonStatus, {}, { ...callerFor(settings), onProgress })).description;
}

export async function checkSandbox({ settings, services }: Context): Promise<string> {
  if (!isInToolsets(executeCode, settings.toolsets)) return NOTEBOOKS_ARE_OFF;
  const { description, problem, fix } = await services.call(sandboxStatus, {}, callerFor(settings));
  if (problem !== undefined)
    throw new ToolError('UNAVAILABLE', problem, { hint: fix, details: { misconfigured: fix !== undefined } });
  return description;
}
