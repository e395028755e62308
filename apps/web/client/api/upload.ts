import { ApiError, failureOf, UNREACHABLE } from './http.ts';

/** Puts a file at an address. It uses XMLHttpRequest, since `fetch` does not tell how many bytes have gone. */
export async function putFile(
  address: string,
  file: Blob,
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
    request.send(file);
  });
  signal.throwIfAborted();
  const { status, responseText } = request;
  if (status === 0) throw new ApiError(UNREACHABLE, 0);
  if (status >= 300) throw await failureOf(new Response(responseText, { status }));
}
