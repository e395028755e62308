import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type JsonObject, SUGGESTED_MAX_CHARS } from '@scratchwork/contracts';
import { startProduct } from '../harness/pads.ts';
import type { Run, Suite } from '../harness/suite.ts';
import { type Row, shown } from '../harness/table.ts';
import { NOTES, SALES } from '../jobs/material.ts';
import { JOBS, type Job, type Step } from '../jobs/scripts.ts';
import { BASIC_MEMORY_VERSION, connectEmptyBasicMemory } from '../peers/basic-memory.ts';
import { connectDatalayer, DATALAYER_VERSION } from '../peers/jupyter.ts';
import { CALL_LIMIT_MS, type Peer } from '../peers/note-server.ts';

/** jupyter-mcp-server warns of the versions that pip chose beside it, which is no cost of the job. */
const INSTALL_WARNING = /^\[WARNING\] The document server runs .*\n/m;

interface ListedTool {
  name: string;
  description?: string;
  inputSchema: unknown;
}

interface Server {
  name: string;
  script: Exclude<keyof Job, 'name'>;
  tools: ListedTool[];
  call: (name: string, args: JsonObject) => Promise<{ isError?: boolean; content: object[] }>;
}

async function scratchwork(run: Run, name: string, query: string): Promise<Server> {
  const { stack, call } = await startProduct(run);
  for (const { title, text } of NOTES)
    await call('scratch_create', { metadata: { title }, cells: [{ language: 'md', content: text }] });
  await call('write_data_file', SALES);
  // The first kernel may have to wait for Python to be installed, and the first search for the model.
  await call('stop_kernel', { kernel_id: JSON.parse(await call('start_kernel', {})).kernel_id });
  for (const deadline = Date.now() + CALL_LIMIT_MS; ; await sleep(500)) {
    const { mode, pending } = JSON.parse(await call('scratch_search', { query: 'ready' }));
    if (mode === 'hybrid' && !pending) break;
    if (Date.now() > deadline) throw new Error('The search model did not load.');
  }
  const client = await stack.connect({ query });
  return {
    name,
    script: 'scratchwork',
    tools: await client.listTools(),
    call: (tool, args) => client.callRaw(tool, args),
  };
}

async function rival(name: string, script: Server['script'], { client }: Peer): Promise<Server> {
  const call: Server['call'] = (tool, args) =>
    client.callTool({ name: tool, arguments: args }, { timeout: CALL_LIMIT_MS });
  return { name, script, tools: (await client.listTools()).tools, call };
}

async function basicMemory(run: Run): Promise<Server> {
  const peer = await connectEmptyBasicMemory(run);
  for (const { title, text } of NOTES)
    await peer.call('write_note', { title, content: text, directory: 'notes' });
  return rival(`basic-memory ${BASIC_MEMORY_VERSION} (keywords only)`, 'basicMemory', peer);
}

async function jupyter(run: Run): Promise<Server> {
  const peer = await connectDatalayer(run);
  await writeFile(join(peer.folder, SALES.path), SALES.content);
  return rival(`jupyter-mcp-server ${DATALAYER_VERSION}`, 'jupyter', peer);
}

/** Counts the text blocks of each reply. A structured part repeats them, and a client shows a model only one. */
async function* measure(run: Run, server: Server): AsyncIterable<Row> {
  const tools = server.tools.map(({ name, description, inputSchema }) => ({
    name,
    description,
    inputSchema,
  }));
  yield {
    measure: `Tool list: ${server.name}`,
    figure: `${tools.length} tools, ${shown(JSON.stringify(tools).length)} characters`,
  };
  for (const job of JOBS) {
    const script = job[server.script];
    if (!script) continue;
    let [calls, read, written] = [0, 0, 0];
    const step: Step = async (name, args, expected = '') => {
      const { isError, content } = await server.call(name, args);
      const text = content
        .flatMap((block) => ('text' in block ? [block.text as string] : []))
        .join('\n')
        .replace(INSTALL_WARNING, '');
      if (isError || !text.includes(expected))
        throw new Error(`${server.name} answered ${name} with: ${text}`);
      run.say(`${name}: ${text}`);
      calls += 1;
      read += text.length;
      written += JSON.stringify(args).length;
      return text;
    };
    await script(step);
    yield {
      measure: `${job.name}: ${server.name}`,
      figure: `${calls} calls, ${shown(read)} characters read, ${shown(written)} written`,
    };
  }
}

export const jobs: Suite = {
  name: 'jobs',
  about: 'Calls and characters in five scripted jobs, beside basic-memory and jupyter-mcp-server.',
  async *measure(run) {
    const asConnected = `toolsets=core&brief=true&max_chars=${SUGGESTED_MAX_CHARS}`;
    yield* measure(run, await scratchwork(run, 'Scratchwork, core and brief', asConnected));
    yield* measure(run, await scratchwork(run, 'Scratchwork, plain URL', ''));
    yield* measure(run, await basicMemory(run));
    yield* measure(run, await jupyter(run));
  },
};
