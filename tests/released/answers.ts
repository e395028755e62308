import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { restAs, tokensFor } from '../workspaces/helpers.ts';

/** The fixtures' two tenants, and age limits that the calendar will not reach. */
export const FLAGS = [...tokensFor('ann', 'bob'), '--history-age', '876000h', '--job-age', '876000h'];

export const fixture = (name) => join(import.meta.dirname, '0.2.0', name);

export async function untilTestEnds(starting) {
  const server = await starting;
  onTestFinished(() => server.stop());
  return server;
}

async function askTool(client, { tool, arguments: args }) {
  const { content, isError } = await client.callRaw(tool, args);
  const body = JSON.parse(content[0].text);
  if (isError) return { error: body.error.code };
  const images = content.filter(({ type }) => type === 'image').map(({ data }) => data);
  return { body, images };
}

async function askRoute(rest, { get, post, body, asBytes }) {
  const response = await rest.raw(post ? 'POST' : 'GET', post ?? get, body);
  const { status } = response;
  if (!response.ok) return { status };
  if (!asBytes) return { status, body: await response.json() };
  const bytes = await response.bytes();
  return { status, sha256: createHash('sha256').update(bytes).digest('hex') };
}

/** Gives the function that puts a recorded question to this stack. */
async function askerOf(stack) {
  const clients = {
    ann: await stack.connect({ token: 'token-ann' }),
    bob: await stack.connect({ token: 'token-bob' }),
  };
  return (question) =>
    question.tool
      ? askTool(clients[question.user], question)
      : askRoute(restAs(stack, question.user), question);
}

/**
 * Asks the recorded questions in order, since the later ones restore old versions. An answer may have gained
 * fields. `without` names the stores that this stack was not given.
 */
export async function expectRecordedAnswers(stack, file, { without = [] } = {}) {
  const ask = await askerOf(stack);
  for (const { answer, ...question } of JSON.parse(readFileSync(file, 'utf8'))) {
    if (without.includes(question.store)) continue;
    const check = async () => expect(await ask(question), JSON.stringify(question)).toMatchObject(answer);
    // A search has to wait for the model.
    await (question.store === 'search' ? vi.waitFor(check, { timeout: 100_000, interval: 200 }) : check());
  }
}
