import { chatSettings } from './chat.ts';
import { diagramSettings } from './diagrams.ts';
import { gatewaySettings } from './gateway.ts';
import { duration, integer, path, type Setting } from './kinds.ts';
import { notebookSettings } from './notebooks.ts';
import { padSettings } from './pads.ts';
import { workspaceSettings } from './workspaces.ts';

/** Settings that all gateways on one storage directory share, since they share its services. */
const serviceSettings = {
  storage_dir: path('./scratch-notebook', 'Where all data is kept. Created if missing.'),
  trash_age: duration(
    '720h',
    'h',
    'How long the trash keeps what was deleted, and files their earlier versions.',
  ),
  max_trash_bytes: integer(
    2 * 1024 ** 3,
    "Bytes in one space's trash: once for pads, and once for files.",
    1,
  ),
  ...padSettings,
  ...notebookSettings,
  ...diagramSettings,
  ...workspaceSettings,
  ...chatSettings,
};

const definitions = { ...gatewaySettings, ...serviceSettings };

export type SettingName = keyof typeof definitions;

/** Parsed values. Durations are milliseconds, and paths are absolute. */
export type Settings = {
  [Name in SettingName]: (typeof definitions)[Name] extends Setting<infer Value> ? Value : never;
};

/** Every setting, keyed as in the config file. Flags, variables, `--help` and the reference derive from it. */
export const SETTINGS: Readonly<Record<SettingName, Setting>> = definitions;

export const SERVICE_SETTING_NAMES = Object.keys(serviceSettings) as readonly SettingName[];

export function flagOf(name: string): string {
  return `--${name.replaceAll('_', '-')}`;
}

export function variableOf(name: string): string {
  return `SCRATCHWORK_${name.replaceAll('-', '_').toUpperCase()}`;
}
