import { flagOf, SETTINGS, type Setting } from '@scratchwork/contracts';
import { COMMANDS, type Command, SERVE } from './commands/index.ts';

const WIDTH = 100;
const INDENT = ' '.repeat(6);

function entry(term: string, description: string): string {
  const lines = description.match(new RegExp(`\\S.{0,${WIDTH - INDENT.length}}(?=\\s|$)|\\S+`, 'g')) ?? [];
  return [`  ${term}`, ...lines.map((line) => INDENT + line)].join('\n');
}

function settingEntry([name, setting]: [string, Setting]): string {
  const value = setting.kind === 'boolean' ? '[true|false]' : setting.kind.toUpperCase();
  const fallback =
    setting.default === undefined || setting.default === '' ? '' : ` Default: ${setting.default}`;
  return entry(`${flagOf(name)} ${setting.choices?.join('|') ?? value}`, setting.description + fallback);
}

export function helpText(command: Command): string {
  const commands = command === SERVE ? [SERVE, ...COMMANDS.values()] : [command];
  const sections = [
    ['Usage:', ...commands.map(({ usage, summary }) => entry(`scratchwork ${usage}`, summary))],
    [
      'Options:',
      ...Object.entries(command.options).map(([name, { value, description }]) =>
        entry(value ? `${flagOf(name)} ${value}` : flagOf(name), description),
      ),
      entry('--help, --version', 'Print this text, or the version.'),
    ],
    command === SERVE
      ? [
          'Settings (--http-port is SCRATCHWORK_HTTP_PORT in the environment, http_port in the config file):',
          ...Object.entries(SETTINGS).map(settingEntry),
        ]
      : ["It also reads the server's settings, which scratchwork --help lists."],
  ];
  return sections.map((lines) => lines.join('\n')).join('\n\n');
}
