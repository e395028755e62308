import { IDEMPOTENCY_KEY } from '@scratchwork/contracts';
import { ApiError, failureOf, UNREACHABLE } from './http.ts';
import { writeOnce } from './writes.ts';

/** It uses XMLHttpRequest, since `fetch` does not tell how many bytes have gone. */
async function put(
  address: string,
  file: Blob,
  key: string,
  signal: AbortSignal,
  onProgress: (bytes: number) => void,
): Promise<void> {
  signal.throwIfAborted();
  const request = new XMLHttpRequest();
  await new Promise((resolve) => {
    request.upload.addEventListener('progress', ({ loaded }) => onProgress(loaded));
    request.addEventListener('loadend', resolve);
    signal.addEventListener('abort', () => request.abort());
    request.open('PUT', address);
    request.setRequestHeader(IDEMPOTENCY_KEY, key);
    request.send(file);
  });
  signal.throwIfAborted();
  const { status, responseText } = request;
  if (status === 0) throw new ApiError(UNREACHABLE, 0);
  if (status >= 300) throw await failureOf(new Response(responseText, { status }));
}

/** Puts a file at an address. */
export function putFile(
  address: string,
  file: File,
  signal: AbortSignal,
  onProgress: (bytes: number) => void,
): Promise<void> {
  const write = { method: 'PUT', path: address, content: `${file.size} ${file.lastModified}` };
  return writeOnce(write, (key) => put(address, file, key, signal, onProgress));
}
