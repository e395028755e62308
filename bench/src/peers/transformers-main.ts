import { createRequire } from 'node:module';
import { join } from 'node:path';
import { time } from '../harness/timing.ts';

type Extract = (texts: string[], options: { pooling: 'mean'; normalize: true }) => Promise<unknown>;

interface Transformers {
  env: { remoteHost: string };
  pipeline: (task: 'feature-extraction', model: string) => Promise<Extract>;
}

const requireFromPeer = createRequire(join(process.argv[2] ?? '', 'package.json'));
const { env, pipeline } = requireFromPeer('@huggingface/transformers') as Transformers;
if (process.env.HF_ENDPOINT) env.remoteHost = process.env.HF_ENDPOINT;
const extract = await pipeline('feature-extraction', 'Xenova/all-MiniLM-L6-v2');

async function embed(texts: string[], batchSize: number): Promise<void> {
  for (let first = 0; first < texts.length; first += batchSize) {
    await extract(texts.slice(first, first + batchSize), { pooling: 'mean', normalize: true });
  }
}

process.on('message', ({ texts, batchSize }: { texts: string[]; batchSize: number }) => {
  void time(() => embed(texts, batchSize)).then((elapsed) => process.send?.(elapsed));
});
process.send?.(0);
