import {
  charactersOf,
  firstPage,
  fits,
  type JsonObject,
  largestPassing,
  type Reply,
  readOutput,
  replyOf,
  SUGGESTED_MAX_CHARS,
  scratchRun,
  type Tool,
  ToolError,
  type Toolset,
  trim,
  trimToFit,
} from '@scratchwork/contracts';
import type { Connection } from './connection.ts';
import { isAppOnly } from './tool-lists.ts';

export type Outcome = Reply & { isError?: true };

export interface Success {
  tool: Tool;
  input: unknown;
  output: unknown;
  /** Stores a text where read_output finds it, and resolves to the arguments that get it. */
  keep: (text: string) => Promise<{ output_id: string; workspace?: string }>;
}

/** The SDKs' stdio clients hang up at 10 MiB. That counts the JSON-RPC frame and whatever was read with the line. */
export const STDIO_REPLY_BYTES = 10 * 1024 * 1024 - 128 * 1024;

/** UTF-8 takes up to three bytes for a character, and a reply holds its text twice. */
const MOST_BYTES_PER_CHARACTER = 6;
const RAISE_THE_LIMIT = 'A connection with a larger max_chars (--max-result-chars) gets it whole.';

/** Advice on how to read the result in pages, for a write whose reply had to be cut. */
const AFTER_A_WRITE: Partial<Record<Toolset, string>> = {
  scratch:
    'The change was made whole. scratch_read, scratch_list_cells and scratch_validate show it in pages.',
  workbench: 'The change was made whole. scratch_read and scratch_list_cells show it in pages.',
  diagrams: 'The diagram was saved whole. render_diagram shows it and its problems in pages.',
  drafting: 'The diagram was saved whole. render_diagram shows it and its problems in pages.',
  workspaces: 'The change was made whole. get_scene shows it in pages.',
};

/** Only replies about notebooks are kept. A copy of a pad's or a scene's text would outlive its deletion. */
async function adviceFor({ tool, keep }: Success, output: unknown, { tools }: Connection): Promise<string> {
  if (tool.toolset !== 'notebooks' && tool !== scratchRun) {
    const hasWritten = tool.effect !== 'read' || tool.leavesRecord;
    return tools.completeAdvice((hasWritten && AFTER_A_WRITE[tool.toolset]) || RAISE_THE_LIMIT);
  }
  if (!tools.has(readOutput.name)) return RAISE_THE_LIMIT;
  const { images, ...whole } = output as JsonObject;
  // The call has succeeded, and must not be reported as failed because its reply could not be kept.
  return keep(JSON.stringify(whole)).then(
    (kept) => `read_output with ${JSON.stringify(kept)} gives this reply whole, in pages.`,
    () => RAISE_THE_LIMIT,
  );
}

async function shortened(success: Success, maxChars: number, connection: Connection): Promise<Reply> {
  const { tool, input, output } = success;
  const page = firstPage(tool, input, output, maxChars);
  if (fits(tool, page, maxChars)) return replyOf(tool, page);
  return replyOf(tool, trimToFit(tool, page, maxChars, await adviceFor(success, page, connection)));
}

export function tooLargeToSend(maxBytes: number): ToolError {
  return new ToolError(
    'CAPACITY_LIMIT_REACHED',
    `The reply is over ${maxBytes} bytes, the most that this client takes.`,
    {
      hint: 'Connect over HTTP, which has no such limit.',
      details: { limit: maxBytes },
    },
  );
}

function outputFor({ tool, output }: Success, { tools, isBrief }: Connection): unknown {
  const shown = (isBrief && tool.brief ? tool.brief(output) : output) as { warnings?: string[] };
  if (!shown.warnings?.length) return shown;
  return { ...shown, warnings: shown.warnings.map((warning) => tools.completeAdvice(warning)) };
}

/** A success, within the connection's limits. */
export async function successOf(performed: Success, connection: Connection): Promise<Outcome> {
  const success = { ...performed, output: outputFor(performed, connection) };
  const { tool, output } = success;
  const { maxChars = Infinity, maxBytes = Infinity } = connection;
  const canBeSent = (reply: Reply): boolean =>
    maxBytes === Infinity || Buffer.byteLength(JSON.stringify(reply)) <= maxBytes;
  const whole = replyOf(tool, output);
  // Replies to the widget are never cut, since it would save the partial diagram over the whole one.
  const mayBeCut = !isAppOnly(tool);
  const isTooLong = mayBeCut && maxChars !== Infinity && charactersOf(tool, whole) > maxChars;
  const reply = isTooLong ? await shortened(success, maxChars, connection) : whole;
  if (canBeSent(reply)) return reply;
  if (!mayBeCut) throw tooLargeToSend(maxBytes);
  // If the reply is too large to send twice, keep it whole in `structuredContent` and send only its start as text.
  const start = await shortened(success, Math.min(maxChars, SUGGESTED_MAX_CHARS), connection);
  const fallback = [{ ...reply, content: start.content }, start].find(canBeSent);
  if (fallback) return fallback;
  throw tooLargeToSend(maxBytes);
}

/** A failure, within the connection's limits. Its details are what can be long. */
export function failureOf(
  failure: ToolError,
  { tools, maxChars = Infinity, maxBytes = Infinity }: Connection,
): Outcome {
  const error = { ...failure.toJSON(), hint: failure.hint && tools.completeAdvice(failure.hint) };
  const limit = Math.min(maxChars, Math.floor(maxBytes / MOST_BYTES_PER_CHARACTER));
  const trimmed = (characters: number): string => {
    const rest = `Cut to fit ${limit} characters. ${RAISE_THE_LIMIT}`;
    return JSON.stringify({ ok: false, error: trim(error, characters, []), truncated: true, rest });
  };
  const whole = JSON.stringify({ ok: false, error });
  const text =
    whole.length <= limit ? whole : trimmed(largestPassing(limit, (count) => trimmed(count).length <= limit));
  return { isError: true, content: [{ type: 'text', text }] };
}
