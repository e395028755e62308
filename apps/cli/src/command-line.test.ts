import { expect, test } from 'vitest';
import { parseCommandLine } from './command-line.ts';
import { SERVE } from './commands/index.ts';

test.each([
  [['--http-port', '1', '--http-host=::1'], { http_port: '1', http_host: '::1' }],
  [
    ['--enable-metrics', '--enable-sse', 'off', '--enable-http=no'],
    { enable_metrics: 'true', enable_sse: 'off', enable_http: 'no' },
  ],
  [['--auth-token', 'a:b=c', '--auth-token=d:e f'], { auth_token: ['a:b=c', 'd:e f'] }],
  [['--http-port', '1', '--http-port', '2'], { http_port: '2' }],
  [['--max-scratchpads', '-1'], { max_scratchpads: '-1' }],
  [['--allowed-hosts='], { allowed_hosts: '' }],
])('%j', (words, flags) => {
  expect(parseCommandLine(words, SERVE).flags).toEqual(flags);
});

test('a bare boolean leaves the word after it to the command', () => {
  const line = parseCommandLine(['--enable-metrics', 'cursor', '--', '--odd'], {
    options: {},
    maxArguments: 2,
  });
  expect(line).toMatchObject({ positionals: ['cursor', '--odd'], flags: { enable_metrics: 'true' } });
});

test.each([
  [['--http-port'], '--http-port needs a value.'],
  [['--storage-dir', '--stdio'], '--storage-dir needs a value.'],
  [['--stdio=yes'], '--stdio takes no value.'],
  [['--auth-tokn=ann:hush'], 'Unknown flag "--auth-tokn".'],
  [['--auth-token', 'ann', 'hush'], 'Unexpected argument after --auth-token.'],
  [['--auth-token ann:hush'], 'A flag and its value must be two arguments, or joined by "=".'],
])('%j is refused without repeating a value', (words, message) => {
  expect(() => parseCommandLine(words, SERVE)).toThrow(
    expect.objectContaining({ code: 'CONFIG_ERROR', message }),
  );
});
