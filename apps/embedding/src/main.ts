import { embeddingStatus, embedPassages, embedQuery } from '@scratchwork/contracts';
import { implement, runService } from '@scratchwork/service-kit';
import { EmbedderLoader } from './loader.ts';

function encode(vector: Float32Array): string {
  return Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength).toString('base64');
}

await runService('embedding', ({ settings, log }) => {
  const loader = new EmbedderLoader(settings, log);
  return {
    handlers: [
      implement(embeddingStatus, () => loader.status()),
      implement(embedQuery, async ({ text }, { signal }) => {
        const embedder = loader.embedder();
        return { fingerprint: embedder.fingerprint, vector: encode(await embedder.query(text, signal)) };
      }),
      implement(embedPassages, async ({ texts }, { signal }) => {
        const embedder = loader.embedder();
        const passages = texts.map((): { start: number; end: number; vector: string }[] => []);
        for await (const { textIndex, start, end, vector } of embedder.passages(texts, signal)) {
          passages[textIndex]?.push({ start, end, vector: encode(vector) });
        }
        return { fingerprint: embedder.fingerprint, passages };
      }),
    ],
    problem: async () => {
      const status = loader.status();
      return status.state === 'ready' ? undefined : status.reason;
    },
    close: async () => loader.close(),
  };
});
