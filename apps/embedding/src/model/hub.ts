import { createHash } from 'node:crypto';
import { open, readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { timerDelay } from '@scratchwork/service-kit';
import { ModelProblem } from './problem.ts';

export type OnProgress = (received: number, total: number | undefined) => void;

const { env } = process;
const NETWORK_FIX =
  'Check the network, HTTPS_PROXY and HF_ENDPOINT, or give --embedding-model a local folder.';

/** HF_TOKEN, or else the token that `hf auth login` saved. */
async function authorization(): Promise<Record<string, string>> {
  const home = env.HF_HOME || join(homedir(), '.cache', 'huggingface');
  const token = (env.HF_TOKEN || (await readFile(join(home, 'token'), 'utf8').catch(() => ''))).trim();
  if (/^[\x21-\x7e]*$/.test(token)) return token ? { authorization: `Bearer ${token}` } : {};
  // Check this here, since the error from `fetch` would quote the token.
  throw new ModelProblem('The Hugging Face token holds characters that no token has. Check HF_TOKEN.');
}

/** Follows redirects itself, since only the hub's own reply states the checksum of a large file. */
async function request(url: URL, signal: AbortSignal): Promise<{ response: Response; checksum?: string }> {
  const credentials = await authorization();
  let checksum: string | undefined;
  for (let next = url, hops = 0; ; hops++) {
    const headers = { 'accept-encoding': 'identity', ...(next.origin === url.origin && credentials) };
    const response = await fetch(next, { headers, redirect: 'manual', signal });
    checksum ??= /\b[0-9a-f]{64}\b/.exec(response.headers.get('x-linked-etag') ?? '')?.[0];
    const location = response.headers.get('location');
    if (response.ok || !location || hops === 10) return { response, checksum };
    await response.body?.cancel();
    next = new URL(location, next);
  }
}

function refusal(repository: string, { status, ok }: Response): ModelProblem {
  if (status === 401 || status === 403) {
    return new ModelProblem(
      `The model hub refused ${repository} (HTTP ${status}). Check the name in --embedding-model; a private or gated model needs HF_TOKEN.`,
    );
  }
  const answer = ok ? 'a web page' : `HTTP ${status}`;
  return new ModelProblem(`The model hub answered with ${answer} for ${repository}. ${NETWORK_FIX}`);
}

async function save(
  response: Response,
  target: string,
  onBytes: (received: number) => void,
): Promise<string> {
  await using file = await open(target, 'w');
  const hash = createHash('sha256');
  let received = 0;
  for await (const bytes of response.body ?? []) {
    await file.appendFile(bytes);
    hash.update(bytes);
    received += bytes.length;
    onBytes(received);
  }
  return hash.digest('hex');
}

/** Saves one file of a repository. Resolves to its SHA-256, or to null if the hub has no such file. */
export async function download(
  repository: string,
  file: string,
  target: string,
  onProgress?: OnProgress,
): Promise<string | null> {
  if (/^(1|true|yes|on)$/i.test(env.HF_HUB_OFFLINE ?? '')) {
    throw new ModelProblem(
      'The search model is not in the cache, and HF_HUB_OFFLINE is set. Unset it once, or give --embedding-model a local folder.',
    );
  }
  const stalled = new AbortController();
  const patience = timerDelay(1000 * (Number(env.HF_HUB_DOWNLOAD_TIMEOUT) || 30));
  const watchdog = setTimeout(() => stalled.abort(), patience);
  try {
    const endpoint = (env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '');
    const url = new URL(`${endpoint}/${repository}/resolve/main/${file}`);
    const { response, checksum } = await request(url, stalled.signal);
    // A captive portal answers every request with its own page.
    if (!response.ok || response.headers.get('content-type')?.startsWith('text/html')) {
      await response.body?.cancel();
      if (response.status === 404) return null;
      throw refusal(repository, response);
    }
    const total = Number(response.headers.get('content-length')) || undefined;
    const digest = await save(response, target, (received) => {
      watchdog.refresh();
      onProgress?.(received, total);
    });
    if (digest === (checksum ?? digest)) return digest;
    throw new ModelProblem(`The search model arrived damaged. ${NETWORK_FIX}`);
  } catch (error) {
    const { syscall, code, cause } = error as NodeJS.ErrnoException;
    if (error instanceof ModelProblem || syscall) throw error;
    // Only the code is kept: these errors quote URLs, and a proxy's may hold a password.
    const networkCode = (cause as NodeJS.ErrnoException | undefined)?.code ?? code ?? 'no connection';
    const why = stalled.signal.aborted ? 'timed out' : networkCode;
    throw new ModelProblem(`The search model could not be downloaded (${why}). ${NETWORK_FIX}`);
  } finally {
    clearTimeout(watchdog);
  }
}
