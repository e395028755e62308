import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { Pages } from './pages.ts';

const root = mkdtempSync(join(tmpdir(), 'sw-pages-'));
const dist = join(root, 'dist');
mkdirSync(join(dist, 'assets'), { recursive: true });
writeFileSync(join(dist, 'index.html'), 'the app');
writeFileSync(join(dist, 'frame.html'), 'the frame');
writeFileSync(join(dist, 'assets/app-1.js'), 'the script');
writeFileSync(join(root, 'private.txt'), 'private');
symlinkSync(join(root, 'private.txt'), join(dist, 'assets/link.txt'));
afterAll(() => rmSync(root, { recursive: true }));

const pages = new Pages(dist);

async function get(path: string, more = {}, from = pages) {
  const { result, body } = await from.answer({ path, ...more });
  return { ...result, body: body ? await buffer(body) : Buffer.alloc(0) };
}

test.each([
  ['/', 200],
  ['/workspaces/1/scenes/2', 200],
  ['/notebooks/a/b.ipynb', 200],
  ['/nowhere', 404],
])('%s gets the app, under a policy that runs no inline script', async (path, expected) => {
  const { status, headers, body } = await get(path);
  expect([status, String(body), headers['cache-control']]).toEqual([expected, 'the app', 'no-cache']);
  expect(headers['content-security-policy']).toContain("script-src 'self' 'wasm-unsafe-eval';");
});

test.each(['/frame.html', '/%66rame.html'])(
  '%s has no origin, even outside a frame, and may ask no host',
  async (path) => {
    const policy = (await get(path)).headers['content-security-policy'] ?? '';
    expect(policy).toMatch(/^sandbox allow-scripts; default-src 'none';/);
    expect(policy.split('; ').filter((rule) => /'self'|\*|http/.test(rule))).toEqual([
      "frame-ancestors 'self'",
    ]);
  },
);

test("Excalidraw's fonts come from its package, and nothing else of it does", async () => {
  const { status, headers } = await get('/assets/fonts/Virgil/Virgil-Regular.woff2');
  expect([status, headers['content-type']]).toEqual([200, 'font/woff2']);
  for (const path of ['../index.js', '%2e%2e/index.js', 'Virgil'])
    expect((await get(`/assets/fonts/${path}`)).status).toBe(404);
});

test('an asset is compressed as the browser allows, and sent only once', async () => {
  const path = '/assets/app-1.js';
  const { headers, body } = await get(path, { acceptEncoding: 'gzip, br' });
  expect(String(brotliDecompressSync(body))).toBe('the script');
  expect(headers).toMatchObject({
    'content-encoding': 'br',
    'cache-control': expect.stringContaining('immutable'),
  });
  expect(String(gunzipSync((await get(path, { acceptEncoding: 'br;q=0, gzip' })).body))).toBe('the script');
  expect(String((await get(path)).body)).toBe('the script');
  expect((await get(path, { ifNoneMatch: headers.etag })).status).toBe(304);
});

test.each([
  '/../private.txt',
  '/assets/%2e%2e%2f%2e%2e%2fprivate.txt',
  '/assets/link.txt',
  '/%00.js',
  '/%zz.js',
  '/assets/',
])('%s is not found', async (path) => {
  const { status, body } = await get(path);
  expect([status, String(body)]).toEqual([404, 'Not found.\n']);
});

test('an app that is not built says how to build it', async () => {
  const { status, body } = await get('/', {}, new Pages(join(root, 'missing')));
  expect([status, String(body)]).toEqual([503, expect.stringContaining('pnpm build')]);
});
