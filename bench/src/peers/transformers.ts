import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Run } from '../harness/suite.ts';
import { installFromNpm } from './install.ts';

const VERSION = '4.3.2';

export interface EmbeddingPeer {
  name: string;
  /** Resolves to the milliseconds taken, as measured inside the peer's process. */
  timeEmbedding: (texts: string[], batchSize: number) => Promise<number>;
}

export async function startTransformers(run: Run): Promise<EmbeddingPeer> {
  const folder = await installFromNpm(run, '@huggingface/transformers', VERSION);
  const child = fork(new URL('./transformers-main.ts', import.meta.url), [folder], {
    env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' },
  });
  run.defer(() => void child.kill());
  const ended = new AbortController();
  child.once('exit', () => ended.abort(new Error('transformers.js has stopped.')));
  const reply = async (): Promise<number> =>
    (await once(child, 'message', { signal: ended.signal }))[0] as number;
  await reply();
  return {
    name: `transformers.js ${VERSION}`,
    timeEmbedding: (texts, batchSize) => {
      child.send({ texts, batchSize });
      return reply();
    },
  };
}
