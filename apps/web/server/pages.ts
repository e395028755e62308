import { createReadStream, type Stats } from 'node:fs';
import { readFile, realpath, stat } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { InputOf, OutputOf, webAsset } from '@scratchwork/contracts';
import { isWithin, type Transferred } from '@scratchwork/service-kit';

type Request = InputOf<typeof webAsset>;
type Answer = Transferred<OutputOf<typeof webAsset>>;
type Encoding = keyof typeof COMPRESSORS;

interface File {
  path: string;
  stats: Stats;
}

/** Excalidraw and BlockNote set inline styles, and Excalidraw cuts fonts for export in WebAssembly, in a worker. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self' data: blob:",
  "worker-src 'self'",
  // This also keeps a sandboxed frame from going to another site.
  "frame-src 'self'",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** `frame.html` runs users' own pages and charts. It has no origin, and may fetch nothing, not even from us. */
const FRAME_HEADERS = {
  'content-security-policy': [
    'sandbox allow-scripts',
    "default-src 'none'",
    "script-src 'unsafe-inline' 'unsafe-eval' data: blob:",
    "style-src 'unsafe-inline' data: blob:",
    ...['img', 'font', 'media', 'connect', 'worker'].map((kind) => `${kind}-src data: blob:`),
    "form-action 'none'",
    "base-uri 'none'",
    "frame-ancestors 'self'",
  ].join('; '),
  'x-frame-options': 'SAMEORIGIN',
  'x-dns-prefetch-control': 'off',
};

const HTML = 'text/html; charset=utf-8';
const TEXT_TYPES = new Map([
  ['.html', HTML],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.json', 'application/json'],
  ['.svg', 'image/svg+xml'],
  ['.txt', 'text/plain; charset=utf-8'],
]);
const BINARY_TYPES = new Map([
  ['.woff2', 'font/woff2'],
  ['.woff', 'font/woff'],
  ['.png', 'image/png'],
  ['.wasm', 'application/wasm'],
]);

const COMPRESSORS = {
  br: (bytes: Buffer) =>
    promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
  gzip: (bytes: Buffer) => promisify(gzip)(bytes),
};

/** Excalidraw's fonts are served from its package, since a copy in the build would add 13 MB to every install. */
const FONTS_PATH = '/assets/fonts/';
const FONTS_FOLDER = fileURLToPath(new URL('./fonts', import.meta.resolve('@excalidraw/excalidraw')));

const APP_PAGE = /^\/($|(pads|diagrams|notebooks|workspaces|trash|share|search)($|\/))/;

const NOT_BUILT = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Scratchwork</title>
<body style="font: 16px/1.5 system-ui; max-width: 36em; margin: 20vh auto; padding: 0 1em">
<h1>The web app is not built</h1>
<p>Run <code>pnpm build</code> in the Scratchwork folder, then reload. MCP and the API work without it.</p>`;

function encodingFor(accepted = ''): Encoding | undefined {
  const offers = accepted.toLowerCase().replaceAll(' ', '').split(',');
  const names = offers.filter((offer) => !/;q=0(\.0*)?$/.test(offer)).map((offer) => offer.split(';')[0]);
  return (['br', 'gzip'] as const).find((name) => names.includes(name));
}

function plain(status: number, type: string, text: string): Answer {
  const headers = { 'content-type': type, 'cache-control': 'no-store', 'content-security-policy': POLICY };
  return { result: { status, headers }, body: Readable.from([text]) };
}

/** The built web app. */
export class Pages {
  readonly #folder: string;
  readonly #compressed = new Map<string, { etag: string; bytes: Promise<Buffer> }>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  async answer(request: Request): Promise<Answer> {
    const isPage = APP_PAGE.test(request.path);
    const file = isPage ? undefined : await this.#find(request.path);
    if (file) return this.#send(file, 200, request);
    if (!isPage && (extname(request.path) || request.path.startsWith('/assets/'))) {
      return plain(404, 'text/plain', 'Not found.\n');
    }
    // At an unknown address the app shows its own "not found" page.
    const index = await this.#find('/index.html');
    if (index) return this.#send(index, isPage ? 200 : 404, request);
    return plain(isPage ? 503 : 404, HTML, NOT_BUILT);
  }

  async #find(urlPath: string): Promise<File | undefined> {
    try {
      const name = decodeURIComponent(urlPath);
      if (/[/\\]\./.test(name)) return undefined;
      const [root, inRoot] = name.startsWith(FONTS_PATH)
        ? [FONTS_FOLDER, name.slice(FONTS_PATH.length)]
        : [this.#folder, name];
      const [folder, path] = await Promise.all([realpath(root), realpath(join(root, inRoot))]);
      const stats = await stat(path);
      return isWithin(path, folder) && stats.isFile() ? { path, stats } : undefined;
    } catch {
      return undefined;
    }
  }

  async #send({ path, stats }: File, status: number, request: Request): Promise<Answer> {
    const textType = TEXT_TYPES.get(extname(path));
    const etag = `W/"${stats.size.toString(36)}-${Math.round(stats.mtimeMs).toString(36)}"`;
    const headers: Record<string, string> = {
      'content-type': textType ?? BINARY_TYPES.get(extname(path)) ?? 'application/octet-stream',
      // Vite puts a hash of its content in each asset's name.
      'cache-control': request.path.startsWith('/assets/')
        ? 'public, max-age=31536000, immutable'
        : 'no-cache',
      'content-security-policy': POLICY,
      vary: 'Accept-Encoding',
      etag,
      ...(basename(path) === 'frame.html' && FRAME_HEADERS),
    };
    if (status === 200 && request.ifNoneMatch?.includes(etag)) return { result: { status: 304, headers } };
    const encoding = textType && encodingFor(request.acceptEncoding);
    const bytes = encoding && (await this.#compress(path, etag, encoding));
    if (encoding) headers['content-encoding'] = encoding;
    headers['content-length'] = String(bytes ? bytes.length : stats.size);
    return { result: { status, headers }, body: bytes ? Readable.from([bytes]) : createReadStream(path) };
  }

  #compress(path: string, etag: string, encoding: Encoding): Promise<Buffer> {
    const key = `${encoding}:${path}`;
    const kept = this.#compressed.get(key);
    if (kept?.etag === etag) return kept.bytes;
    const bytes = readFile(path).then(COMPRESSORS[encoding]);
    this.#compressed.set(key, { etag, bytes });
    bytes.catch(() => this.#compressed.delete(key));
    return bytes;
  }
}
