import {
  flagOf,
  SERVICE_SETTING_NAMES,
  SERVICES,
  SETTINGS,
  type ServiceName,
  type SettingName,
  variableOf,
} from '@scratchwork/contracts';
import { type Endpoint, endpointVariables, type WrittenSettings } from '@scratchwork/service-kit';
import { TOKEN_VARIABLE } from '../remote-options.ts';
import { SERVICE_TABLE } from './services.ts';

/** No service has a use for these keys, and kernel-runner must not hold them. */
const CLOUD_KEYS = /^(AWS_|SCRATCHWORK_S3_)/;

/**
 * The variables that quote a secret flag. Some launchers, such as pnpm and sudo, copy the command line into a variable.
 */
function quotingSecrets(env: NodeJS.ProcessEnv): string[] {
  const flags = Object.entries(SETTINGS).flatMap(([name, { secret }]) => (secret ? [flagOf(name)] : []));
  return Object.keys(env).filter((name) => flags.some((flag) => env[name]?.includes(flag)));
}

function without(env: NodeJS.ProcessEnv, names: readonly string[]): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !names.includes(name)));
}

/** The gateway's environment, with the effective settings of services in place of its own and its tokens. */
export function supervisorEnvironment(written: WrittenSettings): NodeJS.ProcessEnv {
  const variables = Object.entries(SETTINGS).flatMap(([name, { aliases = [] }]) => [
    variableOf(name),
    ...aliases,
  ]);
  const env = without(process.env, [...variables, TOKEN_VARIABLE, ...quotingSecrets(process.env)]);
  for (const name of [...SERVICE_SETTING_NAMES, 'log_level', 'shutdown_timeout', 'otlp_endpoint'] as const) {
    const value = written[name] as string | number | boolean | string[] | undefined;
    if (value !== undefined) env[variableOf(name)] = String(value);
  }
  return env;
}

/** The variables that hold a key which this service has no use for. */
function othersKeys(name: ServiceName): string[] {
  const { secrets = [], variables = [] } = SERVICE_TABLE[name];
  const settings = Object.entries(SETTINGS).flatMap(([setting, { secret, aliases = [] }]) =>
    secret && !secrets.includes(setting as SettingName) ? [variableOf(setting), ...aliases] : [],
  );
  const guarded = [CLOUD_KEYS, ...Object.values(SERVICE_TABLE).flatMap((entry) => entry.variables ?? [])];
  const matches = (patterns: readonly RegExp[], variable: string): boolean =>
    patterns.some((pattern) => pattern.test(variable));
  return Object.keys(process.env).filter(
    (variable) =>
      (settings.includes(variable) || matches(guarded, variable)) && !matches(variables, variable),
  );
}

/** The supervisor's environment, with this service's endpoint and keys, and no other's. */
export function serviceEnvironment(name: ServiceName, endpoint: Endpoint): NodeJS.ProcessEnv {
  const { address, secret } = endpointVariables(name);
  return {
    ...without(
      process.env,
      // Each service has a name of its own in traces.
      [
        ...SERVICES.flatMap((other) => Object.values(endpointVariables(other))),
        ...othersKeys(name),
        'OTEL_SERVICE_NAME',
      ],
    ),
    [address]: endpoint.address,
    [secret]: endpoint.secret,
    SCRATCHWORK_SUPERVISED: '1',
  };
}
