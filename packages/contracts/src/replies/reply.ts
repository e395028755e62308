import type { JsonObject } from '../json.ts';
import type { Reply, Tool } from '../operation.ts';

/** A tool's output, as MCP carries it. */
export function replyOf(tool: Tool, output: unknown): Reply {
  if (tool.present) return tool.present(output);
  const body = { ok: true, ...(output as JsonObject) };
  return { content: [{ type: 'text', text: JSON.stringify(body) }], structuredContent: body };
}

/** The most characters that a client may show its model: the text blocks, or else the structured part. */
export function charactersOf(tool: Tool, { content, structuredContent }: Reply): number {
  const inText = content.reduce((sum, block) => sum + (block.type === 'text' ? block.text.length : 0), 0);
  // Unless the tool presents itself, its text is the structured part.
  return tool.present ? Math.max(inText, JSON.stringify(structuredContent ?? {}).length) : inText;
}

/** For a tool whose reply is prose, and so has no field in which to say that it was cut. */
export function proseOf({ text, rest }: { text: string; rest?: string }): string {
  return rest === undefined ? text : `${text}\n\n${rest}`;
}
