import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startStack, type TestClient } from '@scratchwork/testing';
import { createPad, MODES, search, untilIndexed } from './searching.ts';

// Recall@10 on two conversations of LoCoMo (Maharana et al., 2024), whose authors labelled the evidence.

interface Conversation {
  id: string;
  pads: { id: string; text: string }[][];
  queries: { query: string; relevant: string[] }[];
}

const TARGET = 0.73;

function cellId(turnId: string): string {
  return turnId.replaceAll(/[^\w-]/g, '-');
}

async function store(client: TestClient, { id, pads }: Conversation): Promise<void> {
  for (const [index, turns] of pads.entries()) {
    const texts = Object.fromEntries(turns.map((turn) => [cellId(turn.id), turn.text]));
    await createPad(client, `${id}-${index}`, { namespace: id }, texts);
  }
}

async function recalls(client: TestClient, { id, queries }: Conversation, mode: string): Promise<number[]> {
  const shares: number[] = [];
  for (const { query, relevant } of queries) {
    const found = await search(client, query, { namespaces: [id], mode, limit: 10 });
    if (found.mode !== mode) throw new Error(`Asked for ${mode} search and got ${found.mode}.`);
    const ids = new Set(found.hits.map((hit) => hit.cell_id));
    shares.push(relevant.filter((turnId) => ids.has(cellId(turnId))).length / relevant.length);
  }
  return shares;
}

const folder = process.env.CORPORA;
if (!folder) throw new Error('Set CORPORA to the folder that holds locomo.json.');
const conversations = JSON.parse(readFileSync(join(folder, 'locomo.json'), 'utf8')) as Conversation[];
// The command line's words go to the server, so `--pad-store postgres --database-url URL` checks that engine.
const stack = await startStack({ flags: process.argv.slice(2) });
try {
  const client = await stack.connect();
  for (const conversation of conversations) await store(client, conversation);
  await untilIndexed(client);
  for (const mode of MODES) {
    const shares: number[] = [];
    for (const conversation of conversations) shares.push(...(await recalls(client, conversation, mode)));
    const recall = shares.reduce((total, share) => total + share, 0) / shares.length;
    const target = mode === 'hybrid' ? ` (target ${TARGET})` : '';
    console.log(`${mode}: Recall@10 ${recall.toFixed(3)} over ${shares.length} queries${target}`);
    if (mode === 'hybrid' && !(recall >= TARGET)) process.exitCode = 1;
  }
} finally {
  await stack.stop();
}
