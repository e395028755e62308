import { didYouMean, quote, ToolError } from '@scratchwork/contracts';
import { applyProxySettings, createLogger, refuseBucket } from '@scratchwork/service-kit';
import { parseCommandLine, usageError } from './command-line.ts';
import { COMMANDS, type Command, SERVE } from './commands/index.ts';
import { helpText } from './help.ts';
import { stopRequested } from './stop-request.ts';
import { VERSION } from './version.ts';

const words = process.argv.slice(2);
const name = words[0]?.startsWith('-') ? undefined : words.shift();

function findCommand(): Command {
  const command = name === undefined ? SERVE : COMMANDS.get(name);
  if (command) return command;
  const hint = didYouMean(name ?? '', [...COMMANDS.keys(), '--help'], '--help lists the commands.');
  throw usageError(`Unknown command ${quote(name ?? '')}.`, hint);
}

async function main(): Promise<number> {
  const command = findCommand();
  const wantsHelp = words.includes('--help') || words.includes('-h');
  if (wantsHelp || words.includes('--version')) {
    console.log(wantsHelp ? helpText(command) : VERSION);
    return 0;
  }
  refuseBucket(process.env);
  applyProxySettings();
  const line = parseCommandLine(words, command);
  const { run } = await command.load();
  // The server stops in its own time; any other command is simply cut short.
  return command === SERVE ? run(line) : Promise.race([run(line), stopRequested().then(() => 130)]);
}

/** The server's stderr is a log; the other commands speak to a person. */
function report(thrown: unknown): number {
  const error = ToolError.from(thrown);
  if (name === undefined)
    createLogger('gateway').error({ ...error.toJSON(), err: error.cause }, 'startup.failed');
  else console.error(`${error.code}:`, ...[error.message, error.hint, error.cause].filter(Boolean));
  return 1;
}

function flushed(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((resolve) => stream.on('error', resolve).write('', resolve));
}

const exitCode = await main().catch(report);
// Writes to a pipe may still be queued, and an exit would cut them off.
await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
process.exit(exitCode);
