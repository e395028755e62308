import { lengthOfTime, quote, ToolError, timeOf } from '@scratchwork/contracts';
import { addToken, listTokens, removeToken } from '@scratchwork/gateway/tokens';
import { loadSettings } from '@scratchwork/service-kit';
import { type CommandLine, usageError } from '../command-line.ts';

function tokenFile(line: CommandLine): string {
  const file = loadSettings({ flags: line.flags, env: process.env }).settings.auth_token_file;
  if (file !== undefined) return file;
  throw usageError('No token file is named.', 'Give --auth-token-file, here and to the server.');
}

function expiryOf(written: string | undefined): string | undefined {
  if (written === undefined) return undefined;
  const time = /^\d{4}-/.test(written) ? timeOf(written, 0) : Date.now() + lengthOfTime(written);
  if (time > Date.now() && time < Date.UTC(9999, 0)) return new Date(time).toISOString();
  throw usageError(
    '--expires: expected a length of time such as 12h or 90d, or a date in the future such as 2031-06-30.',
  );
}

function limitsOf({ expires, readonly }: { expires?: string; readonly?: boolean }): string[] {
  const end = expires && `${timeOf(expires, 0) > Date.now() ? 'expires' : 'expired'} ${expires}`;
  return [readonly && 'readonly', end].filter((limit): limit is string => Boolean(limit));
}

export async function run(line: CommandLine): Promise<number> {
  const [action, principal] = line.positionals;
  const stray = ['tenant', 'expires', 'readonly'].find(line.has);
  if (stray && action !== 'add') throw usageError(`--${stray} belongs to token add.`);
  if (action === 'list' && principal === undefined) {
    for (const entry of await listTokens(tokenFile(line)))
      console.log([entry.principal, entry.tenant, ...limitsOf(entry)].join('\t'));
  } else if (action === 'add' && principal !== undefined) {
    const terms = {
      tenant: line.value('tenant'),
      expires: expiryOf(line.value('expires')),
      readonly: line.has('readonly'),
    };
    console.log(await addToken(tokenFile(line), principal, terms));
    const limits = limitsOf(
      (await listTokens(tokenFile(line))).find((entry) => entry.principal === principal) ?? {},
    );
    if (limits.length > 0) console.error(`Its limits: ${limits.join(', ')}.`);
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
