import { lstatSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { SETTINGS, type SettingName, ToolError } from '@scratchwork/contracts';
import { type LoadedSettings, writeFileDurably } from '@scratchwork/service-kit';

/** Writes the effective settings, secrets apart, to a config file that is named but missing. */
export async function createConfigFile({ settings, written }: LoadedSettings): Promise<void> {
  const path = settings.config_file;
  if (path === undefined || lstatSync(path, { throwIfNoEntry: false })) return;
  // The file gets no tokens, so a later start that is given none must be refused and not left open.
  const hasTokens = settings.auth_token.length > 0 || settings.auth_bearer_token !== undefined;
  const values = { ...written, enable_auth: settings.enable_auth ?? (hasTokens || undefined) };
  const names = Object.keys(SETTINGS) as SettingName[];
  const kept = names.filter((name) => {
    const { secret, flagOnly } = SETTINGS[name];
    return name !== 'config_file' && !secret && !flagOnly;
  });
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    await writeFileDurably(path, `${JSON.stringify(values, kept, 2)}\n`);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new ToolError('CONFIG_ERROR', `The config file ${path} cannot be created (${code}).`);
  }
}
