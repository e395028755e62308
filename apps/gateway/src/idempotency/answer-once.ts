import { badArgument, IDEMPOTENCY_KEY } from '@scratchwork/contracts';
import { sha256 } from '@scratchwork/service-kit';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Answer, Receipts } from './receipts.ts';

declare module 'fastify' {
  interface FastifyInstance {
    receipts: Receipts;
  }
}

/**
 * `signal` is given only to a write with an Idempotency-Key. It never aborts, so the write finishes even if the
 * connection is lost.
 */
export type Write = (signal?: AbortSignal) => Promise<{ status: number; body: unknown }>;

function keyOf({ method, headers, identity }: FastifyRequest): string | undefined {
  if (method === 'GET' || method === 'HEAD' || !identity) return undefined;
  const key = headers[IDEMPOTENCY_KEY.toLowerCase()]?.toString();
  if (key === undefined || (key.length >= 20 && key.length <= 200)) return key;
  throw badArgument([IDEMPOTENCY_KEY], 'must be 20 to 200 random characters, such as a UUID.');
}

/** A hash that identifies the request. An upload's bytes are streamed, so only their length is part of it. */
function fingerprintOf({ method, url, headers, body, isReadonly, contextToken }: FastifyRequest): string {
  const request = [method, url, body ?? headers['content-length'], isReadonly, contextToken?.token];
  return sha256(JSON.stringify(request)).toString('base64url');
}

/**
 * Runs the write once for its key, and gives repeats the same answer. Throws `ALREADY_EXISTS` if that answer cannot be
 * replayed.
 */
async function runOnce(request: FastifyRequest, key: string, write: Write): Promise<Answer> {
  const fingerprint = fingerprintOf(request);
  const running = request.server.receipts.once(request.identity.principal, key, fingerprint, async () => {
    const { status, body } = await write(new AbortController().signal);
    return { status, json: JSON.stringify(body) };
  });
  request.work = running;
  const receipt = await running;
  if (receipt.answer && receipt.fingerprint === fingerprint) return receipt.answer;
  const problem = receipt.runsUntil
    ? 'an earlier attempt was cut off, and may have gone through.'
    : 'an earlier attempt went through after all, so nothing more was done.';
  throw badArgument([IDEMPOTENCY_KEY], problem, {
    code: 'ALREADY_EXISTS',
    hint: 'Look at what is there now before you try again.',
  });
}

/** Answers a write. If it has an Idempotency-Key, a repeat gets the first answer and changes nothing. */
export async function answerOnce(
  request: FastifyRequest,
  reply: FastifyReply,
  write: Write,
): Promise<FastifyReply> {
  const key = keyOf(request);
  if (key === undefined) {
    const { status, body } = await write();
    return reply.code(status).send(body);
  }
  const { status, json } = await runOnce(request, key, write);
  return reply.code(status).type('application/json').send(json);
}

/**
 * Whether the request's Idempotency-Key has been used; if not, this uses it. For streamed answers, which cannot be
 * replayed.
 */
export async function isRepeat(request: FastifyRequest): Promise<boolean> {
  const key = keyOf(request);
  if (key === undefined) return false;
  let isFirst = false;
  await runOnce(request, key, async () => {
    isFirst = true;
    return { status: 200, body: {} };
  });
  return !isFirst;
}
