import { PassThrough, type Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import {
  type SceneChatResponseEvent as ChatEvent,
  SceneChatResponseEventSchema,
} from '@scratchwork/contracts';
import type { FastifyReply } from 'fastify';
import { relayEvents } from '../http/rest.ts';
import type { ChatRecord } from './record.ts';

/** Under the minute of silence after which proxies commonly hang up. */
const KEEP_ALIVE_MS = 15_000;

const BROKE_OFF: ChatEvent[] = [
  { type: 'error', code: 'SCENE_CHAT_FAILED', message: 'The reply broke off.', retryable: true },
  { type: 'done' },
];

const frameOf = (event: ChatEvent): string => `data: ${JSON.stringify(event)}\n\n`;

/** Ends in `done`, whatever becomes of the web service. */
async function* eventsOf(lines: Readable): AsyncGenerator<ChatEvent> {
  let rest = '';
  try {
    for await (const chunk of lines.setEncoding('utf8') as AsyncIterable<string>) {
      const whole = (rest + chunk).split('\n');
      rest = whole.pop() ?? '';
      for (const line of whole.filter(Boolean)) {
        const event = SceneChatResponseEventSchema.parse(JSON.parse(line));
        yield event;
        if (event.type === 'done') return;
      }
    }
  } catch {
    // The error is reported below to the client, and logged by the chat's record.
  }
  yield* BROKE_OFF;
}

async function* framesOf(lines: Readable, record: ChatRecord): AsyncGenerator<string> {
  for await (const event of eventsOf(lines)) {
    record.see(event);
    // Whoever reads the activity log on `done` should find this chat in it.
    if (event.type === 'done') await record.written();
    yield frameOf(event);
  }
}

/** Checks each event from the web service, and sends it as one `data:` line. */
export function streamSceneChatEvents(reply: FastifyReply, lines: Readable, record: ChatRecord): void {
  const { raw: response, server } = reply;
  const write = (text: string): unknown => response.writableEnded || response.write(text);
  const keepAlive = setInterval(() => write(':\n\n'), KEEP_ALIVE_MS);
  const atShutdown = (): void => {
    for (const event of BROKE_OFF) record.see(event);
    write(BROKE_OFF.map(frameOf).join(''));
  };
  const frames = new PassThrough({ objectMode: true }).once('close', () => {
    record.cancel();
    lines.destroy();
    clearInterval(keepAlive);
    server.openStreams.delete(atShutdown);
  });
  server.openStreams.add(atShutdown);
  response.once('close', () => record.cancel());
  relayEvents(reply, frames);
  pipeline(framesOf(lines, record), frames).catch(() => {});
}
