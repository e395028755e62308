import type { Readable } from 'node:stream';

/** Reads a stream to its end, line by line. Node's `readline` also breaks at U+2028, which JSON strings may hold. */
export async function readLines(stream: Readable, onLine: (line: string) => void): Promise<void> {
  let pending = '';
  for await (const chunk of stream.setEncoding('utf8') as AsyncIterable<string>) {
    const pieces = chunk.split('\n');
    const rest = pieces.pop();
    for (const piece of pieces) {
      onLine(pending + piece);
      pending = '';
    }
    pending += rest;
  }
  if (pending) onLine(pending);
}
