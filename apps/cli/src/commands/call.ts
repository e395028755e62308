import { buffer } from 'node:stream/consumers';
import { type CallToolResult, Client, ProtocolError } from '@modelcontextprotocol/client';
import { isJsonObject, type JsonObject, type Progress, ToolError } from '@scratchwork/contracts';
import { timerDelay } from '@scratchwork/service-kit';
import { type CommandLine, usageError } from '../command-line.ts';
import { parseObject } from '../parse-object.ts';
import { explain, transportTo } from '../remote.ts';
import { type Remote, runningServer } from '../remote-options.ts';
import { VERSION } from '../version.ts';

async function readArguments(given: string): Promise<JsonObject> {
  const args = parseObject(given === '-' ? new TextDecoder().decode(await buffer(process.stdin)) : given);
  if (args) return args;
  throw new ToolError('VALIDATION_ERROR', 'JSON: the arguments must be one JSON object.', {
    hint: `Quote it for the shell, as in '{"limit":5}'.`,
  });
}

function showProgress({ progress, total, message }: Progress): void {
  console.error(message ?? (total ? `${progress} of ${total}` : progress));
}

async function callTool(remote: Remote, name: string, args: JsonObject): Promise<CallToolResult> {
  const client = new Client({ name: 'scratchwork-call', version: VERSION });
  try {
    await client.connect(transportTo(remote));
    // The server has its own deadlines. A stream that breaks would otherwise leave the call waiting.
    const broken = new AbortController();
    client.onerror = (error) => setImmediate(() => broken.abort(error));
    const options = { onprogress: showProgress, signal: broken.signal, timeout: timerDelay(Infinity) };
    return await client.callTool({ name, arguments: args }, options);
  } catch (error) {
    if (!(error instanceof ProtocolError)) throw explain(error, remote);
    if (!isJsonObject(error.data) || error.data.code !== 'NOT_FOUND')
      throw new ToolError('VALIDATION_ERROR', error.message);
    // An unknown tool is printed as any other failure is, so that scripts read one form.
    const text = JSON.stringify({ ok: false, error: error.data });
    return { isError: true, content: [{ type: 'text', text }] };
  }
}

export async function run(line: CommandLine): Promise<number> {
  const [tool, json = '{}'] = line.positionals;
  if (tool === undefined) throw usageError('Name a tool.', 'For example: scratchwork call scratch_list');
  const remote = runningServer(line);
  const { content, isError } = await callTool(remote, tool, await readArguments(json));
  for (const block of content) console.log(block.type === 'text' ? block.text : JSON.stringify(block));
  return isError ? 1 : 0;
}
