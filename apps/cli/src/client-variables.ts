import { SETTINGS, type SettingName, variableOf } from '@scratchwork/contracts';

/** What any call to another machine depends on, and so all that the relay needs. */
const NETWORK = /^((HTTPS?|NO)_PROXY|NODE_(EXTRA_CA_CERTS|USE_SYSTEM_CA)|SSL_CERT_(FILE|DIR))$/i;

/** The variables that a server, its launcher and its installers read, apart from the settings. */
const SERVER = [
  NETWORK,
  /^HF_(TOKEN|HOME|ENDPOINT|HUB_OFFLINE|HUB_DOWNLOAD_TIMEOUT)$/,
  /^(PIP_|OTEL_|UV_(?!THREADPOOL|PUBLISH))/,
  /^(REQUESTS_CA_BUNDLE|SSL_CLIENT_CERT|JUPYTER_PATH|XDG_CACHE_HOME|NPM_CONFIG_REGISTRY)$/,
  /^PG(HOST|PORT|USER|PASSWORD|PASSFILE|DATABASE|SSLMODE)$/,
  /^SCRATCHWORK_(INSTALL_DIR|\w+_(ADDRESS|SECRET))$/,
];

const SECRET_SETTINGS = new Set(
  Object.entries(SETTINGS).flatMap(([name, { secret }]) => (secret ? [variableOf(name)] : [])),
);

/** Whether the variable of a plain setting holds a URL with a password or a key, as the one that Jupyter prints does. */
export function hasSecretUrl(setting: SettingName): boolean {
  const url = setting.endsWith('_url') ? URL.parse(process.env[variableOf(setting)] ?? '') : null;
  return Boolean(url?.username || url?.password || url?.search);
}

export interface Variables {
  /** Each secret is a placeholder. */
  env: Record<string, string>;
  /** The names that have a placeholder. */
  secrets: string[];
}

function isSecret(name: string, value: string): boolean {
  if (SECRET_SETTINGS.has(name)) {
    // A database's URL is a secret only for its password, which may also be in the query.
    const url = name.endsWith('_URL') ? URL.parse(value) : null;
    return url?.password !== '' || /pass/i.test(url.search);
  }
  // A proxy or a package index may take its key as the user's name, or in the query.
  return /TOKEN|SECRET|PASSWORD|USERNAME|HEADERS/.test(name) || /[@?]/.test(value);
}

function pick(isWanted: (name: string) => boolean): Variables {
  const variables: Variables = { env: {}, secrets: [] };
  for (const name of Object.keys(process.env).filter(isWanted).toSorted()) {
    const value = process.env[name];
    if (!value) continue;
    if (isSecret(name, value)) variables.secrets.push(name);
    variables.env[name] = isSecret(name, value) ? `<YOUR_${name.toUpperCase()}>` : value;
  }
  return variables;
}

export function relayVariables(): Variables {
  return pick((name) => NETWORK.test(name));
}

/** What a server needs of this environment, less the secret settings that it is given as `flags`. */
export function serverVariables(flags: object): Variables {
  const replaced = Object.keys(flags).map(variableOf);
  const secret = [
    ...SECRET_SETTINGS,
    ...(Object.keys(SETTINGS) as SettingName[]).filter(hasSecretUrl).map(variableOf),
  ];
  return pick(
    (name) =>
      !replaced.includes(name) && (secret.includes(name) || SERVER.some((pattern) => pattern.test(name))),
  );
}
