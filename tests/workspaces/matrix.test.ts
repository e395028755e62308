import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { catalogue } from '@scratchwork/contracts';
import { startModel, startStack } from '@scratchwork/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { SHOWS_APPS } from '../diagrams/helpers.ts';
import { startRig } from '../gateway/rig.ts';
import { SPACE_ROUTE_ROWS } from '../spaces/rows.ts';
import { onlyStores } from '../tenants/only-stores.ts';
import { newWorkspace, restAs, tokensFor } from './helpers.ts';
import { furnish, OTHER_ROUTES, ROUTE_ROWS, TOOL_ROWS } from './matrix-rows.ts';

const SCOPES = ['no token', 'read', 'write', 'this scene', 'another scene', 'another workspace'];
const CELLS = ['VIEWER', 'MEMBER', 'ADMIN', 'former member'].flatMap((role) =>
  (role === 'former member' ? [false] : [true, false]).flatMap((inTeam) =>
    SCOPES.map((scope) => ({ role, inTeam, scope })),
  ),
);
const STATUSES = { UNAUTHENTICATED: 401, INVALID_CONTEXT_TOKEN: 401, NOT_FOUND: 404 };

const hasToken = ({ scope }) => scope !== 'no token';
const tokenIsDead = (cell) =>
  cell.role === 'former member' && hasToken(cell) && cell.scope !== 'another workspace';
const mayWrite = ({ role, scope }) =>
  scope === 'another workspace' || (role !== 'VIEWER' && scope !== 'read');

/** The rules of docs/reference/rest.md, in the order in which they refuse. */
function verdict({ about, needs }, cell) {
  const { role, inTeam, scope } = cell;
  if (needs === 'nothing') return 'ok';
  if (tokenIsDead(cell)) return 'INVALID_CONTEXT_TOKEN';
  const isInside = role !== 'former member' && scope !== 'another workspace';
  const reaches = isInside && inTeam;
  if (about === 'share' && hasToken(cell)) return 'FORBIDDEN';
  if (about === 'share' && !reaches) return 'NOT_FOUND';
  if (['workspace', 'parent'].includes(about) && !isInside) return 'FORBIDDEN';
  if (['parent', 'collection', 'scene'].includes(about) && !reaches) return 'SCENE_ACCESS_DENIED';
  if (about === 'scene' && scope === 'another scene') return 'SCENE_ACCESS_DENIED';
  if (['edit', 'organise', 'share'].includes(needs) && !mayWrite(cell)) return 'SCENE_MUTATION_DENIED';
  if (['organise', 'share'].includes(needs) && scope.endsWith('scene')) return 'FORBIDDEN';
  if (needs === 'admin' && role !== 'ADMIN') return 'WORKSPACE_ADMIN_REQUIRED';
  return ['admin', 'person'].includes(needs) && hasToken(cell) ? 'FORBIDDEN' : 'ok';
}

function isListed({ mark }, cell) {
  return !mark || (hasToken(cell) && !tokenIsDead(cell) && (mark === 'R' || mayWrite(cell)));
}

function toolVerdict(row, cell) {
  if (!hasToken(cell)) return row.mark ? 'NOT_FOUND' : 'FORBIDDEN';
  return tokenIsDead(cell) || isListed(row, cell) ? verdict(row, cell) : 'SCENE_MUTATION_DENIED';
}

let model;
let stack;
let owner;
let pat;
let patsOwn;
beforeAll(async () => {
  model = await startModel();
  const flags = [
    ...model.flags(),
    ...tokensFor('owner', 'pat'),
    '--rate-limit',
    '0',
    '--toolsets',
    'diagrams,drafting,workspaces,workbench',
  ];
  stack = await startStack({ flags, env: onlyStores('scene-ops') });
  [owner, pat] = [restAs(stack, 'owner'), restAs(stack, 'pat')];
  patsOwn = await pat.post('/workspaces', { name: 'Own' });
});
afterAll(() => Promise.all([stack.stop(), model.stop()]));

const newWorld = async () => furnish(await newWorkspace(owner, { pat: 'ADMIN', peer: 'VIEWER' }), owner);

/** The token is issued while pat has every right, so that each refusal shows rights being read afresh. */
async function arrange({ role, inTeam, scope }) {
  const world = await newWorld();
  const { at, workspace, scene, openScene, team } = world;
  const grants = {
    read: [workspace, { write: false }],
    write: [workspace, { write: true }],
    'this scene': [workspace, { write: true, sceneId: scene.id }],
    'another scene': [workspace, { write: true, sceneId: openScene.id }],
    'another workspace': [patsOwn, { write: true }],
  };
  const context = grants[scope] && (await pat.token(...grants[scope]));
  if (!inTeam) await owner.remove(`${at}/teams/members`, { teamId: team.id, userId: 'pat' });
  if (role === 'former member') await owner.remove(`${at}/members`, { userId: 'pat' });
  else await owner.patch(`${at}/members`, { userId: 'pat', role });
  return { world, context };
}

async function request(api, name, [path, body]) {
  const hangUp = new AbortController();
  const response = await api.raw(name.split(' ')[0], path, body, hangUp.signal);
  const text = name.endsWith('/events') && response.ok ? '' : await response.text();
  hangUp.abort();
  expect(response.headers.get('x-request-id'), name).toBeTruthy();
  if (response.ok) return { outcome: 'ok', text };
  const { error } = JSON.parse(text);
  expect(response.status, name).toBe(STATUSES[error.code] ?? 403);
  expect(error.details?.retryable ?? false, name).toBe(false);
  return { outcome: error.code, text };
}

async function callTool(client, name, args) {
  const { isError, content } = await client.callRaw(name, args);
  return { outcome: isError ? JSON.parse(content[0].text).error.code : 'ok', text: content[0].text };
}

/** As a gateway registers them, whether or not they come from the contracts' table. */
async function servedRoutes() {
  const routes = [];
  const watch = ({ fastify }) =>
    fastify.addHook('onRoute', ({ method, url }) => {
      routes.push(...[method].flat().map((each) => `${each} ${url}`));
    });
  subscribe('fastify.initialization', watch);
  await startRig({ oidc_issuer: 'http://127.0.0.1:1' });
  unsubscribe('fastify.initialization', watch);
  return routes.filter((route) => /^(?!HEAD)\w+ \/api\//.test(route));
}

test('every route, and every tool that can touch a scene, has a row', async () => {
  const served = (await servedRoutes()).filter((route) => !OTHER_ROUTES.includes(route.split(' ')[1]));
  const rows = Object.keys({ ...ROUTE_ROWS, ...SPACE_ROUTE_ROWS }).map((name) => name.replace(/, .*/, ''));
  expect(new Set(rows)).toEqual(new Set(served));
  const touching = catalogue.filter(({ toolset, input }) => toolset === 'workspaces' || input.shape?.sceneId);
  expect(Object.keys(TOOL_ROWS).sort()).toEqual(touching.map(({ name }) => name).sort());
});

test('without a bearer token only a share link opens', async () => {
  const world = await newWorld();
  for (const [name, row] of Object.entries(ROUTE_ROWS)) {
    const { outcome } = await request(restAs(stack), name, await row.request(world));
    expect(outcome, name).toBe(row.needs === 'nothing' ? 'ok' : 'UNAUTHENTICATED');
  }
});

test.each(CELLS)('$role, in the team: $inTeam, with $scope', async (cell) => {
  const { world, context } = await arrange(cell);
  const api = restAs(stack, 'pat', context);
  const client = await stack.connect({ token: 'token-pat', context, capabilities: SHOWS_APPS });
  const listed = (await client.listTools()).map(({ name }) => name).filter((name) => name in TOOL_ROWS);
  expect(listed.sort()).toEqual(
    Object.keys(TOOL_ROWS)
      .filter((name) => isListed(TOOL_ROWS[name], cell))
      .sort(),
  );

  const { hits } = await client.call('search_all', { query: 'Secret', kinds: ['scene'] });
  const findsScene = toolVerdict(TOOL_ROWS.get_scene, cell) === 'ok';
  expect(hits.map(({ id }) => id)).toEqual(findsScene ? [world.scene.id] : []);

  const attempts = [];
  for (const [name, row] of Object.entries(TOOL_ROWS))
    attempts.push({
      name,
      expected: toolVerdict(row, cell),
      run: () => callTool(client, name, row.request(world)),
    });
  for (const [name, row] of Object.entries(ROUTE_ROWS)) {
    const built = await row.request(world);
    attempts.push({ name, expected: verdict(row, cell), run: () => request(api, name, built) });
  }
  const outcomes = {};
  const runAll = async (some) => {
    for (const { name, run } of some) {
      const { outcome, text } = await run();
      outcomes[name] = outcome;
      // An admin sees the names of the collections that teams are linked to, and nothing in them.
      const namesLinks = cell.role === 'ADMIN' && name.endsWith('/teams/collections');
      if (!cell.inTeam && !namesLinks) expect(text, name).not.toContain('Secret');
    }
  };
  const observe = () =>
    Promise.all([`${world.at}/logs`, `/scenes/${world.scene.id}`].map((path) => owner.get(path)));
  const before = await observe();
  await runAll(attempts.filter(({ expected }) => expected !== 'ok'));
  expect.soft(await observe()).toEqual(before);
  await runAll(attempts.filter(({ expected }) => expected === 'ok'));
  expect(outcomes).toEqual(Object.fromEntries(attempts.map(({ name, expected }) => [name, expected])));
  await client.close();
});
