import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { TestClient } from '@scratchwork/testing/client';
import { connectV2 } from '@scratchwork/testing/sdks';
import manifest from '../../package.json' with { type: 'json' };
import { box, draw, textOf } from '../diagrams/helpers.ts';
import { createNotebook, startKernel } from '../notebooks/kit.ts';
import { places, search, untilIndexed } from '../search/searching.ts';

/** Each has a parser that loads a file or a native module of its own. */
const BROKEN = {
  py: 'def f(:',
  ts: 'let = ;',
  sh: 'if true; then',
  rb: 'def f(',
  css: 'a { color: red; } }{',
  rs: 'fn f( {',
  cs: 'class A { void f( }',
  php: '<?php function f( {',
  yaml: 'a: [1',
};

export async function connect(url: string, token?: string): Promise<TestClient> {
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  return new TestClient(
    await connectV2({ kind: 'http', url: new URL('/mcp', url), options: { requestInit: { headers } } }),
  );
}

export async function rest(url: string, token: string | undefined, path: string, body?: object) {
  const response = await fetch(new URL(path, url), {
    method: body ? 'POST' : 'GET',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: body && JSON.stringify(body),
  });
  const text = await response.text();
  assert.ok(response.ok, `${path}: ${response.status} ${text}`);
  return JSON.parse(text);
}

async function usePads(client: TestClient, scratch_id: string): Promise<void> {
  const cells = Object.entries(BROKEN).map(([language, content]) => ({ language, content, validate: true }));
  const note = { cell_id: 'note', language: 'txt', content: 'The kitten sleeps on the sofa.' };
  const { validation } = await client.call('scratch_create', { scratch_id, cells: [...cells, note] });
  assert.deepEqual(
    validation.map(({ language, errors, warnings }) => [language, (errors[0] ?? warnings[0])?.code]),
    Object.keys(BROKEN).map((language) => [language, 'SYNTAX_ERROR']),
  );
  await untilIndexed(client);
  assert.match(places(await search(client, 'a napping cat', { mode: 'semantic' }))[0] ?? '', /\/note$/);
}

async function useDiagrams(client: TestClient): Promise<string> {
  const { checkpointId } = await draw(client, [box('a', 0, 0, 'Hello 你好 🙂')]);
  const { content } = await client.callRaw('render_diagram', { checkpointId });
  const picture = content.find(({ type }) => type === 'image');
  assert.equal(Buffer.from(picture?.data ?? '', 'base64').toString('latin1', 1, 4), 'PNG');
  assert.match(await textOf(client, 'render_diagram', { checkpointId, format: 'svg' }), /<svg/);
  assert.ok((await client.call('diagram_from_mermaid', { mermaid: 'flowchart LR\n a --> b' })).checkpointId);
  const [widget] = (await client.sdk.listResources()).resources;
  assert.match((await client.sdk.readResource({ uri: widget.uri })).contents[0].text, /^<!doctype html>/);
  return checkpointId;
}

async function useNotebooks(client: TestClient, path: string): Promise<void> {
  await client.call('stop_kernel', { kernel_id: await startKernel(client) });
  await createNotebook(client, path, ['import socket\nprint(6 * 7, socket.gethostname())']);
  const { outputs } = await client.call('execute_cell', { path, cell_index: 0 });
  assert.equal(outputs[0].text, '42 sandbox\n');
}

/** Both of these run on worker threads, which load files of their own. */
async function useLinksAndRegex(client: TestClient, scratch_id: string): Promise<void> {
  const content = `[[${scratch_id}]] order 4711\n\n${'Long enough for a thread.\n'.repeat(1100)}`;
  await client.call('scratch_create', { scratch_id, cells: [{ cell_id: 'a', language: 'md', content }] });
  const { links } = await client.call('scratch_read', { scratch_id, include_links: true });
  assert.deepEqual(
    links.map(({ id }) => id),
    [scratch_id],
  );
  const found = await search(client, `${scratch_id}\\W+order \\d{4}`, { mode: 'regex' });
  assert.deepEqual(places(found), [`${scratch_id}/a`]);
  await client.call('scratch_delete', { scratch_id });
}

/** An exported page takes its chart libraries and its typesetting from packages that nothing else loads. */
async function useExport(client: TestClient, path: string): Promise<void> {
  const charts = {
    'application/vnd.plotly.v1+json': { data: [{ type: 'bar', y: [1] }] },
    'application/vnd.vegalite.v5+json': { mark: 'bar', data: { values: [{ a: 1 }] } },
  };
  const shown = Object.entries(charts).map(
    ([type, chart]) => `display(${JSON.stringify({ [type]: chart })}, raw=True)`,
  );
  await createNotebook(client, path, [shown.join('\n'), { cell_type: 'markdown', source: '$x^2$' }]);
  await client.call('execute_cell', { path, cell_index: 0 });
  const exported = await client.call('export_notebook', { path, format: 'html' });
  assert.ok(exported.size > 5_000_000, JSON.stringify(exported));
}

/** Uses every service that MCP reaches, and resolves to the names of what it stored. */
export async function useTools(client: TestClient, version = manifest.version) {
  assert.equal(client.sdk.getServerVersion()?.version, version);
  const scratch_id = `tour-${randomUUID()}`;
  const path = `${scratch_id}.ipynb`;
  const [checkpointId] = await Promise.all([
    useDiagrams(client),
    usePads(client, scratch_id),
    useNotebooks(client, path),
  ]);
  return { scratch_id, path, checkpointId };
}

/** Uses what services load only on demand, and so could be missing from a release that starts well. */
export async function useLazyParts(client: TestClient): Promise<void> {
  const name = `lazy-${randomUUID()}`;
  await Promise.all([useLinksAndRegex(client, name), useExport(client, `${name}.ipynb`)]);
}

/** Loads the web app as a browser would, and saves a scene through its API. */
export async function useWebApp(url: string, token?: string) {
  const page = await (await fetch(url, { headers: { accept: 'text/html' } })).text();
  const script = /<script[^>]* src="([^"]+)"/.exec(page)?.[1];
  assert.ok(script, page);
  assert.match((await fetch(new URL(script, url))).headers.get('content-type') ?? '', /javascript/);
  const workspace = await rest(url, token, '/api/workspaces', { name: 'Tour' });
  const scene = await rest(url, token, '/api/scenes', { workspaceId: workspace.id, title: 'First' });
  assert.equal((await rest(url, token, `/api/scenes/${scene.id}`)).title, 'First');
  return { workspaceId: workspace.id, sceneId: scene.id };
}
