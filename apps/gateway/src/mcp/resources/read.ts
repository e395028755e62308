import { type ReadResourceResult, ResourceNotFoundError } from '@modelcontextprotocol/server';
import {
  type OutputOf,
  outputText,
  readNotebook,
  renderDiagram,
  scratchRead,
  startOf,
} from '@scratchwork/contracts';
import { type ItemAddress, RESOURCE_KINDS, type ResourceKind } from './addresses.ts';
import { ReadFailure, type ToolReader } from './tool-reader.ts';

type Read = (reader: ToolReader, item: ItemAddress) => Promise<{ text: string; isCut: boolean }>;

/** The fence is longer than any run of backticks inside, so the text cannot end it. */
function fenced(text: string, label: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}${label}\n${text.trimEnd()}\n${fence}`;
}

function blocksOf({
  cell_type,
  source,
  outputs = [],
}: OutputOf<typeof readNotebook>['cells'][number]): string[] {
  if (cell_type === 'markdown') return [source];
  const printed = outputText(outputs);
  return [fenced(source, ''), ...(printed.trim() ? [fenced(printed, 'output')] : [])];
}

const READS: Record<ResourceKind, Read> = {
  async pad(reader, { id, workspace }) {
    const { scratchpad, rest } = await reader.start(scratchRead, { scratch_id: id, workspace });
    // Its parsers take a while to load, which no start of the gateway should wait for.
    const { documentOf, writeMarkdown } = await import('@scratchwork/markdown');
    return { text: writeMarkdown(documentOf(scratchpad)), isCut: rest !== undefined };
  },
  async diagram(reader, { id, workspace }) {
    const { content = '', rest } = await reader.start(renderDiagram, {
      diagramId: id,
      workspace,
      format: 'outline',
    });
    return { text: content, isCut: rest !== undefined };
  },
  async notebook(reader, { id, workspace }) {
    const { cells, rest } = await reader.start(readNotebook, { path: id, workspace });
    return { text: `${cells.flatMap(blocksOf).join('\n\n')}\n`, isCut: rest !== undefined };
  },
};

async function boundedText(reader: ToolReader, item: ItemAddress): Promise<string> {
  const { text, isCut } = await READS[item.kind](reader, item);
  if (!isCut && text.length <= reader.maxChars) return text;
  const notice = `\n\n[This is only the start. ${RESOURCE_KINDS[item.kind].tool.name} gives all of it, in pages.]`;
  // One character is left over for the second half of a surrogate pair.
  return startOf(text, reader.maxChars - notice.length - 1) + notice;
}

export async function readItem(
  reader: ToolReader,
  item: ItemAddress,
  uri: string,
): Promise<ReadResourceResult> {
  const { tool, mimeType } = RESOURCE_KINDS[item.kind];
  if (!reader.has(tool)) throw new ResourceNotFoundError(uri);
  try {
    return { contents: [{ uri, mimeType, text: await boundedText(reader, item) }] };
  } catch (error) {
    throw error instanceof ReadFailure && error.isNotFound ? new ResourceNotFoundError(uri) : error;
  }
}
