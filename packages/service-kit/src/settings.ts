import { homedir } from 'node:os';
import { resolve } from 'node:path';
import {
  didYouMean,
  flagOf,
  quote,
  SETTINGS,
  type Setting,
  type SettingName,
  type Settings,
  ToolError,
  variableOf,
} from '@scratchwork/contracts';
import { readJsonFile } from './json-file.ts';

/** Values as a user wrote them. */
export type WrittenSettings = Partial<Record<SettingName, unknown>>;

export interface LoadedSettings {
  settings: Settings;
  /** The effective values, in a form that a config file or a variable can hold. Paths are absolute. */
  written: WrittenSettings;
}

const NAMES = Object.keys(SETTINGS) as SettingName[];

/** Ignoring the setting would start an empty store, and the pads in the bucket would look lost. */
export function bucketRefusal(source: string): ToolError {
  return new ToolError('CONFIG_ERROR', `${source}: pads are no longer kept on S3.`, {
    hint:
      'Copy the objects under the prefix into a folder (for example `aws s3 sync s3://bucket/prefix folder`), ' +
      'remove --storage-uri, the --s3-* settings and --shard-address, and run `scratchwork restore folder`.',
  });
}

/** Throws if the environment still names a bucket. */
export function refuseBucket(env: NodeJS.ProcessEnv): void {
  const variable = variableOf('storage_uri');
  if (env[variable]) throw bucketRefusal(variable);
}

/** Not a part of loading, since only the processes that use or start the pad store are given the database's URL. */
export function checkPadStore({ pad_store, database_url }: Settings): void {
  if (pad_store === 'postgres' && !database_url)
    throw new ToolError('CONFIG_ERROR', '--pad-store postgres needs --database-url.', {
      hint: 'Give the URL of a PostgreSQL database that has pgvector, or remove --pad-store.',
    });
}

function readConfigFile(path: string): WrittenSettings {
  const values = readJsonFile(path, 'config file') ?? {};
  if ('storage_uri' in values) throw bucketRefusal('storage_uri in the config file');
  const known = NAMES.filter((name) => !SETTINGS[name].flagOnly);
  const stranger = Object.keys(values).find((key) => !(known as string[]).includes(key));
  if (stranger === undefined) return values;
  throw new ToolError('CONFIG_ERROR', `The config file ${path} has an unknown setting, ${quote(stranger)}.`, {
    hint: didYouMean(stranger, known, 'scratchwork --help lists the settings.'),
  });
}

function parse(setting: Setting, source: string, written: unknown): unknown {
  const parsed = setting.schema.safeParse(written);
  if (!parsed.success) {
    const shown = setting.secret ? '' : `, got ${JSON.stringify(written)}`;
    throw new ToolError('CONFIG_ERROR', `${source}: ${parsed.error.issues[0]?.message}${shown}.`);
  }
  if (setting.kind !== 'path' || typeof parsed.data !== 'string') return parsed.data;
  // In JSON, "C:\new" holds a line break.
  if (/\p{Cc}/u.test(parsed.data))
    throw new ToolError(
      'CONFIG_ERROR',
      `${source}: holds a control character. In JSON, write each backslash twice.`,
    );
  // MCP clients start the server without a shell, so nobody else expands the tilde.
  return resolve(parsed.data.replace(/^~(?=$|[/\\])/, () => homedir()));
}

/** Flags beat the environment, which beats the config file, which beats defaults. Throws `CONFIG_ERROR`. */
export function loadSettings({
  flags = {},
  env,
}: {
  flags?: WrittenSettings;
  env: NodeJS.ProcessEnv;
}): LoadedSettings {
  refuseBucket(env);
  const settings: WrittenSettings = {};
  const written: WrittenSettings = {};
  const load = (name: SettingName, file: WrittenSettings): void => {
    const setting = SETTINGS[name];
    const variables = setting.flagOnly ? [] : [variableOf(name), ...(setting.aliases ?? [])];
    const sources: [string, unknown][] = [
      [flagOf(name), flags[name]],
      ...variables.map((variable): [string, unknown] => [variable, env[variable] || undefined]),
      [`${name} in the config file`, file[name] ?? undefined],
    ];
    const [source, value] = sources.find(([, given]) => given !== undefined) ?? ['default', setting.default];
    settings[name] = parse(setting, source, value);
    if (value !== undefined) written[name] = setting.kind === 'duration' ? value : settings[name];
  };
  load('config_file', {});
  const file = typeof settings.config_file === 'string' ? readConfigFile(settings.config_file) : {};
  for (const name of NAMES) if (name !== 'config_file') load(name, file);
  return { settings: settings as Settings, written };
}
