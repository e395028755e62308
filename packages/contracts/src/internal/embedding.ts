import { z } from 'zod';
import { defineOperation } from '../operation.ts';

/** A unit vector: little-endian float32 values in base64. */
const Vector = z.string();

/** Identifies the vector space. Vectors with different fingerprints cannot be compared. */
const Fingerprint = z.string();

/** Answers at once, and starts loading the model if need be. */
export const embeddingStatus = defineOperation({
  name: 'embedding_status',
  service: 'embedding',
  effect: 'read',
  input: z.object({}),
  output: z.discriminatedUnion('state', [
    z.object({ state: z.literal('ready'), fingerprint: Fingerprint, dimensions: z.int() }),
    z.object({ state: z.enum(['downloading', 'loading', 'failed']), reason: z.string() }),
  ]),
});

/** Runs ahead of all waiting passages. `UNAVAILABLE` until the model is ready. */
export const embedQuery = defineOperation({
  name: 'embed_query',
  service: 'embedding',
  effect: 'read',
  input: z.object({ text: z.string() }),
  output: z.object({ fingerprint: Fingerprint, vector: Vector }),
});

/**
 * Splits each text into chunks that fit the model's window; `text.slice(start, end)` is a chunk.
 * A blank text has none.
 */
export const embedPassages = defineOperation({
  name: 'embed_passages',
  service: 'embedding',
  effect: 'read',
  input: z.object({ texts: z.array(z.string()) }),
  output: z.object({
    fingerprint: Fingerprint,
    passages: z.array(z.array(z.object({ start: z.int(), end: z.int(), vector: Vector }))),
  }),
});
