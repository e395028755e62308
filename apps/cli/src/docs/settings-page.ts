import {
  flagOf,
  SERVICE_SETTING_NAMES,
  SETTINGS,
  type SettingName,
  variableOf,
} from '@scratchwork/contracts';
import { code, GENERATED_NOTICE, page, prose, table } from './markdown.ts';

function row(name: SettingName): string[] {
  const { kind, choices, default: fallback, description, aliases = [], flagOnly } = SETTINGS[name];
  return [
    code(flagOf(name)),
    choices?.map(code).join(', ') ?? kind,
    fallback === undefined || fallback === '' ? '' : code(fallback),
    [
      prose(description),
      ...aliases.map((alias) => `Also read from ${code(alias)}.`),
      ...(flagOnly ? ['Flag only.'] : []),
    ].join(' '),
  ];
}

function settingsTable(names: readonly SettingName[]): string {
  return table(['Flag', 'Value', 'Default', 'Meaning'], names.map(row));
}

export function settingsPage(): string {
  const names = Object.keys(SETTINGS) as SettingName[];
  const example: SettingName = 'max_cell_bytes';
  return page([
    '# Settings',
    GENERATED_NOTICE,
    'A setting has three spellings. The first one present wins, and with none the default applies.',
    table(
      ['Source', 'Example'],
      [
        ['Flag', `${code(`${flagOf(example)} 1000`)} or ${code(`${flagOf(example)}=1000`)}`],
        ['Environment', code(`${variableOf(example)}=1000`)],
        [`JSON file named by ${code(flagOf('config_file'))}`, code(`{"${example}": 1000}`)],
      ],
    ),
    'Settings are read at startup. A bad value or an unknown name logs `CONFIG_ERROR`, and the exit code is 1. ' +
      'If the named config file does not exist, it is written with the values in effect, leaving out tokens. ' +
      'One that exists is never changed. It may have comments and trailing commas.',
    table(
      ['Value', 'Written as'],
      [
        ['boolean', 'The flag alone, or `true`/`false`, `t`/`f`, `yes`/`no`, `y`/`n`, `on`/`off`, `1`/`0`'],
        ['duration', 'A whole number, with `s`, `m` or `h` if wanted'],
        ['list', 'Items between commas; in the file, an array too'],
        ['path', 'Absolute, from `~`, or relative to the working directory'],
      ],
    ),
    '## Gateway',
    'Each `scratchwork` process has its own.',
    settingsTable(names.filter((name) => !SERVICE_SETTING_NAMES.includes(name))),
    '## Services',
    'Processes on one storage directory share these. The first to start sets them until the last has stopped. ' +
      'A later one with other values lists them in a `settings.differ` log line.',
    settingsTable(SERVICE_SETTING_NAMES),
  ]);
}
