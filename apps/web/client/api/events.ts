import { EventSourceParserStream } from 'eventsource-parser/stream';

/** The JSON of each server-sent event in a response. `onComment` hears the keep-alive lines. */
export async function* eventsOf(response: Response, onComment?: () => void): AsyncGenerator {
  if (!response.body) return;
  const reader = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream({ onComment }))
    .getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read())
      yield JSON.parse(next.value.data);
  } finally {
    reader.cancel().catch(() => {});
  }
}
