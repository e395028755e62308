import { Client } from '@modelcontextprotocol/client';
import { getDefaultEnvironment, StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { type Call, textOf } from '../harness/clients.ts';
import type { Note } from '../harness/notes.ts';
import type { Run } from '../harness/suite.ts';

export interface NoteServer {
  name: string;
  write: (note: Note) => Promise<unknown>;
  /** Resolves to the number of notes found that hold the phrase. */
  search: (phrase: string) => Promise<number>;
}

export interface Peer {
  client: Client;
  call: Call;
  pid: number;
}

export const CALL_LIMIT_MS = 600_000;

/** Peers are reached over stdio, which is their default and costs less than the HTTP that the product is given. */
export async function connectPeer(
  run: Run,
  command: string,
  args: string[],
  env: Record<string, string>,
): Promise<Peer> {
  const client = new Client(
    { name: 'scratchwork-bench', version: '1.0.0' },
    { versionNegotiation: { mode: 'legacy' } },
  );
  const transport = new StdioClientTransport({
    command,
    args,
    env: { ...getDefaultEnvironment(), ...env },
    stderr: 'ignore',
  });
  run.defer(() => client.close());
  await client.connect(transport, { timeout: CALL_LIMIT_MS });
  const call: Call = async (name, input) =>
    textOf(name, await client.callTool({ name, arguments: input }, { timeout: CALL_LIMIT_MS }));
  return { client, call, pid: transport.pid ?? Number.NaN };
}
