import { createCipheriv, randomBytes } from 'node:crypto';
import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import { isJsonObject, type Settings, ToolError } from '@scratchwork/contracts';

const TIMEOUT_MS = 15_000;
const ENCODING = '{"version":2,"compression":"pako@1","encryption":"AES-GCM"}';

/** Excalidraw's container: its version, then each part after its length. */
function frame(...parts: (Buffer | string)[]): Buffer {
  const uint32 = (value: number): Buffer => {
    const bytes = Buffer.alloc(4);
    bytes.writeUInt32BE(value);
    return bytes;
  };
  const chunks = parts.map((part) => Buffer.from(part)).flatMap((bytes) => [uint32(bytes.length), bytes]);
  return Buffer.concat([uint32(1), ...chunks]);
}

async function seal(json: string, key: Buffer): Promise<Buffer> {
  const iv = randomBytes(12);
  const cipher = createCipheriv('aes-128-gcm', key, iv);
  const compressed = await promisify(deflate)(frame('{}', json));
  return frame(ENCODING, iv, Buffer.concat([cipher.update(compressed), cipher.final(), cipher.getAuthTag()]));
}

function failed(what: string): ToolError {
  return new ToolError('EXPORT_FAILED', `The Excalidraw upload service ${what}.`, {
    hint: 'The diagram is safe here. Try again later.',
  });
}

/** Resolves to the id under which the service filed the bytes. */
async function post(url: string, body: Buffer, cancel: AbortSignal): Promise<string> {
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const signal = AbortSignal.any([cancel, timeout]);
  let reply: unknown;
  try {
    const response = await fetch(url, {
      method: 'POST',
      body: new Uint8Array(body),
      redirect: 'manual',
      signal,
    });
    if (!response.ok) {
      await response.body?.cancel();
      throw failed(`answered ${response.status}`);
    }
    reply = await response.json();
  } catch (error) {
    cancel.throwIfAborted();
    if (error instanceof ToolError) throw error;
    if (timeout.aborted) throw failed(`did not answer within ${TIMEOUT_MS / 1000} s`);
    if (!(error instanceof SyntaxError)) throw failed('could not be reached');
  }
  if (isJsonObject(reply) && typeof reply.id === 'string' && /^[\w-]{1,200}$/.test(reply.id)) return reply.id;
  throw failed('answered with no id');
}

/** Resolves to the link. The key is only in its fragment, which browsers never send. */
export async function uploadScene(json: string, settings: Settings, signal: AbortSignal): Promise<string> {
  const key = randomBytes(16);
  const id = await post(settings.excalidraw_upload_url, await seal(json, key), signal);
  const link = new URL(settings.excalidraw_app_url);
  link.hash = `json=${id},${key.toString('base64url')}`;
  return link.href;
}
