import type { App } from '@modelcontextprotocol/ext-apps';
import type { CheckpointData } from '@scratchwork/scene';

/** A step worth seeing in the host's log. It never holds a diagram's content or a link. */
export function fsLog(app: App, message: string): void {
  app.sendLog({ level: 'info', logger: 'scratchwork-widget', data: message }).catch(() => {});
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

interface ToolResult {
  content?: { type: string; text?: string }[];
  structuredContent?: unknown;
  isError?: boolean;
}

function textOf({ content }: ToolResult): string {
  return content?.find(({ type }) => type === 'text')?.text ?? '';
}

/** What a failed call says went wrong. */
export function failureOf(result: ToolResult): string {
  try {
    return JSON.parse(textOf(result)).error.message;
  } catch {
    return textOf(result) || 'The call failed.';
  }
}

/** What a tool's result calls its diagram. */
export interface Names {
  checkpointId: string;
  diagramId?: string | undefined;
  workspace?: string | undefined;
}

/** Some hosts pass on only the text of a result, which is JSON or prose. */
export function namesIn(result: ToolResult): Names | undefined {
  const given = (result.structuredContent ?? {}) as Partial<Names>;
  const said = (name: string): string | undefined =>
    new RegExp(`${name}"?:? ?"([\\w-]+)"`, 'i').exec(textOf(result))?.[1];
  const checkpointId = given.checkpointId ?? said('checkpoint ?id');
  if (!checkpointId) return undefined;
  return {
    checkpointId,
    diagramId: given.diagramId ?? said('diagramId'),
    workspace: given.workspace ?? said('workspace'),
  };
}

/** Resolves to the tool's text, or throws what it said. */
export async function callTool(app: App, name: string, args: Record<string, string>): Promise<string> {
  const result = await app.callServerTool({ name, arguments: args });
  if (result.isError) throw new Error(failureOf(result));
  return textOf(result);
}

export async function readCheckpoint(app: App, id: string): Promise<CheckpointData | null> {
  const text = await callTool(app, 'read_checkpoint', { id });
  fsLog(app, `checkpoint ${id}: ${text ? 'read' : 'absent'}`);
  return text ? JSON.parse(text) : null;
}
