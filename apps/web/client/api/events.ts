import { EventSourceParserStream } from 'eventsource-parser/stream';

/** The JSON of each server-sent event in a response. `onBytes` also hears keep-alive lines, and a long event's parts. */
export async function* eventsOf(response: Response, onBytes?: () => void): AsyncGenerator {
  if (!response.body) return;
  const noting = new TransformStream<string, string>({
    transform(text, controller) {
      onBytes?.();
      controller.enqueue(text);
    },
  });
  const reader = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(noting)
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read())
      yield JSON.parse(next.value.data);
  } finally {
    reader.cancel().catch(() => {});
  }
}
