import { isJsonObject, type JsonObject, ToolError } from '@scratchwork/contracts';
import { APICallError, RetryError } from 'ai';

const MAX_REASON = 300;
/** The words to redact. Shorter ones reveal nothing, and the provider's reason would be unreadable without them. */
const TELLING_WORD = /[\p{L}\p{N}_-]{4,}|\d{3}|[^\p{ASCII}]+/gu;

function summaryOf(status: number | undefined): string {
  if (status === undefined) return 'could not be reached';
  if (status === 429) return 'is over its rate limit (429)';
  if (status === 401 || status === 403) return `refused the API key (${status})`;
  if (status === 404) return 'was not found; check --ai-model and --ai-base-url (404)';
  if (status >= 400 && status < 500) return `refused the request (${status}); the server's log says why`;
  return status < 300 ? 'stopped before it had finished' : `answered with an error (${status})`;
}

/** What the provider said, in a response's body or in an error event of its stream. */
function complaintOf(error: unknown): string {
  const said = APICallError.isInstance(error) ? error.data : error instanceof Error ? undefined : error;
  const fields: JsonObject = isJsonObject(said) ? (isJsonObject(said.error) ? said.error : said) : {};
  const message = error instanceof Error ? error.message : fields.message;
  return [fields.code ?? fields.type, message].filter((part) => typeof part === 'string' && part).join(': ');
}

/**
 * The error for the user, with the provider's reason in its details for the log. That reason may quote the key
 * or the prompt, so every word of it that occurs in one of `secrets` is left out.
 */
export function failureOf(thrown: unknown, secrets: readonly string[]): ToolError {
  const error = RetryError.isInstance(thrown) ? thrown.lastError : thrown;
  const status = APICallError.isInstance(error) ? error.statusCode : 200;
  const reason = complaintOf(error)
    .slice(0, MAX_REASON)
    .replace(TELLING_WORD, (word) =>
      secrets.some((secret) => secret && (secret.includes(word) || word.includes(secret))) ? '…' : word,
    );
  const details = {
    status,
    kind: error instanceof Error ? error.name : undefined,
    reason: reason || undefined,
  };
  return new ToolError('SCENE_CHAT_FAILED', `The language model ${summaryOf(status)}.`, { details });
}

export function silenceOf(milliseconds: number): ToolError {
  return new ToolError('SCENE_CHAT_FAILED', `The language model sent nothing for ${milliseconds / 1000} s.`, {
    details: { kind: 'TimeoutError' },
  });
}
