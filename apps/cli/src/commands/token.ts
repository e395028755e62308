import { quote, ToolError } from '@scratchwork/contracts';
import { addToken, listTokens, removeToken } from '@scratchwork/gateway/tokens';
import { loadSettings } from '@scratchwork/service-kit';
import { type CommandLine, usageError } from '../command-line.ts';

function tokenFile(line: CommandLine): string {
  const file = loadSettings({ flags: line.flags, env: process.env }).settings.auth_token_file;
  if (file !== undefined) return file;
  throw usageError('No token file is named.', 'Give --auth-token-file, here and to the server.');
}

export async function run(line: CommandLine): Promise<number> {
  const [action, principal] = line.positionals;
  if (line.has('tenant') && action !== 'add') throw usageError('--tenant belongs to token add.');
  if (action === 'list' && principal === undefined) {
    for (const entry of await listTokens(tokenFile(line))) console.log(`${entry.principal}\t${entry.tenant}`);
  } else if (action === 'add' && principal !== undefined) {
    console.log(await addToken(tokenFile(line), principal, line.value('tenant')));
    console.error(`Give this token to ${principal} now: the file keeps only its hash.`);
  } else if (action === 'remove' && principal !== undefined) {
    if (!(await removeToken(tokenFile(line), principal))) {
      throw new ToolError('NOT_FOUND', `${quote(principal)} has no token.`, {
        hint: 'See scratchwork token list.',
      });
    }
  } else {
    throw usageError('Expected token add PRINCIPAL, token list or token remove PRINCIPAL.');
  }
  return 0;
}
