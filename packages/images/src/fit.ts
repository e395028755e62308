import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { Turns } from '@scratchwork/service-kit';
import { imageDimensionsFromData } from 'image-dimensions';

/** Clients refuse an image with a longer side. */
const MAX_SIDE = 2000;
/** The most pixels to decode. Each takes four bytes, however small the file is. */
const MAX_PIXELS = 100_000_000;
const SCALER = fileURLToPath(new URL('./scale-main.ts', import.meta.url));

const turns = new Turns(2, 1);

export interface Picture {
  bytes: Buffer;
  mimeType: string;
  width: number;
  height: number;
}

interface Limits {
  maxBytes: number;
  /** Each tenant scales one image at a time, so that none holds up the others. */
  tenant: string;
  signal: AbortSignal;
}

function measure(bytes: Buffer): Picture | undefined {
  const found = imageDimensionsFromData(bytes);
  if (!found || (found.type !== 'png' && found.type !== 'jpeg') || found.width * found.height === 0)
    return undefined;
  return { bytes, mimeType: `image/${found.type}`, width: found.width, height: found.height };
}

/** Images come from users' code, so they are decoded in a process that may crash and can be killed. */
async function scale(bytes: Buffer, { maxBytes, tenant, signal }: Limits): Promise<Buffer> {
  using _turn = await turns.take(tenant, signal);
  const running = promisify(execFile)(process.execPath, [SCALER, String(MAX_SIDE), String(maxBytes)], {
    encoding: 'buffer',
    maxBuffer: maxBytes,
    env: {},
    signal,
    killSignal: 'SIGKILL',
  });
  running.child.stdin?.on('error', () => {}).end(bytes);
  return (await running).stdout;
}

/**
 * A PNG or JPEG as clients take it: `fitted` is `original` itself if that is small enough. Resolves to undefined
 * if the image is broken or enormous, or if the signal aborts first.
 */
export async function fitImage(
  bytes: Buffer,
  limits: Limits,
): Promise<{ original: Picture; fitted: Picture } | undefined> {
  const original = measure(bytes);
  if (!original || original.width * original.height > MAX_PIXELS) return undefined;
  if (bytes.length <= limits.maxBytes && Math.max(original.width, original.height) <= MAX_SIDE)
    return { original, fitted: original };
  const fitted = await scale(bytes, limits).then(measure, () => undefined);
  return fitted && { original, fitted };
}
