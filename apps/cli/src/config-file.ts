import { lstatSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { SETTINGS, type SettingName, ToolError } from '@scratchwork/contracts';
import { type LoadedSettings, writeFileDurably } from '@scratchwork/service-kit';

/** Writes the effective settings, secrets apart, to a config file that is named but missing. */
export async function createConfigFile({ settings, written }: LoadedSettings): Promise<void> {
  const path = settings.config_file;
  if (path === undefined || lstatSync(path, { throwIfNoEntry: false })) return;
  const entries = Object.entries(written).filter(([name]) => {
    const { secret, flagOnly } = SETTINGS[name as SettingName];
    return name !== 'config_file' && !secret && !flagOnly;
  });
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    await writeFileDurably(path, `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new ToolError('CONFIG_ERROR', `The config file ${path} cannot be created (${code}).`);
  }
}
