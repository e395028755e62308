import { finished, type Readable } from 'node:stream';

/** Reads a stream to its end, line by line. Node's `readline` also breaks at U+2028, which JSON strings may hold. */
export async function readLines(stream: Readable, onLine: (line: string) => void): Promise<void> {
  let pending = '';
  const take = (chunk: string): void => {
    const pieces = chunk.split('\n');
    const rest = pieces.pop();
    for (const piece of pieces) {
      onLine(pending + piece);
      pending = '';
    }
    pending += rest;
  };
  // Every call's reply comes through here, and an async iterator costs several times what events do.
  await new Promise<void>((resolve, reject) => {
    finished(stream, { writable: false }, (error) => (error ? reject(error) : resolve()));
    stream
      .setEncoding('utf8')
      .on('data', (chunk: string) => {
        try {
          take(chunk);
        } catch (error) {
          stream.destroy(error as Error);
        }
      })
      .resume();
  });
  if (pending) onLine(pending);
}
