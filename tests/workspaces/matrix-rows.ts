import { add, PNG } from './helpers.ts';

// A row says what a tool or route is about and what right it needs, and builds a request that would succeed.
// `w` is a world: see `furnish`. Its scene lies in a collection that a team restricts.

const row = (about, needs) => (request) => ({ about, needs, request });
const anyone = row('nothing', 'nothing');
const signedIn = row('nothing', 'token');
const inPerson = row('nothing', 'person');
const member = row('workspace', 'see');
const memberInPerson = row('workspace', 'person');
const admin = row('workspace', 'admin');
const seeCollection = row('collection', 'see');
const organise = row('collection', 'organise');
const createInside = row('parent', 'organise');
const seeScene = row('scene', 'see');
const shareScene = row('scene', 'share');
const editScene = row('scene', 'edit');

let count = 0;
const unique = () => `name-${count++}`;
const image = { mimeType: 'image/png', dataBase64: PNG };
const inside = (w) => ({ workspaceId: w.workspaceId, collectionId: w.collection.id });
const ofScene = (w) => ({ workspaceId: w.workspaceId, sceneId: w.scene.id });

async function newMember(w) {
  return (await w.owner.post(`${w.at}/members`, { userId: unique(), invite: true })).userId;
}

const prompt = (w, more) => ({ ...ofScene(w), messages: [{ role: 'user', content: 'Hello' }], ...more });

/** Ways to call a tool, and routes that no workspace bears on. They are tested in tests/gateway. Others have rows in tests/spaces. */
export const OTHER_ROUTES = [
  '/api/mcp',
  '/api/tools/:name',
  '/api/session',
  '/api/session/provider',
  '/api/session/callback',
  '/api/ai/status',
];

/** A request is `[path, body]`. */
export const ROUTE_ROWS = {
  'GET /api/workspaces': signedIn(() => ['/workspaces']),
  'POST /api/workspaces': inPerson(() => ['/workspaces', { name: unique() }]),
  'GET /api/workspaces/:workspaceId': member((w) => [w.at]),
  'PATCH /api/workspaces/:workspaceId': admin((w) => [w.at, { name: unique() }]),
  'POST /api/workspaces/:workspaceId/context-token': memberInPerson((w) => [`${w.at}/context-token`, {}]),
  'GET /api/workspaces/:workspaceId/context-token': memberInPerson((w) => [`${w.at}/context-token`]),
  'DELETE /api/workspaces/:workspaceId/context-token': admin((w) => [
    `${w.at}/context-token`,
    { userId: 'peer' },
  ]),
  'GET /api/people': signedIn(() => ['/people']),
  'GET /api/workspaces/:workspaceId/logs': member((w) => [`${w.at}/logs`]),
  'GET /api/workspaces/:workspaceId/members': member((w) => [`${w.at}/members`]),
  'POST /api/workspaces/:workspaceId/members': admin((w) => [
    `${w.at}/members`,
    { userId: unique(), role: 'ADMIN', invite: true },
  ]),
  'PATCH /api/workspaces/:workspaceId/members': admin((w) => [
    `${w.at}/members`,
    { userId: 'peer', role: 'ADMIN' },
  ]),
  'DELETE /api/workspaces/:workspaceId/members': admin((w) => [`${w.at}/members`, { userId: w.leaver }]),
  'GET /api/workspaces/:workspaceId/teams': member((w) => [`${w.at}/teams`]),
  'POST /api/workspaces/:workspaceId/teams': admin((w) => [`${w.at}/teams`, { name: unique() }]),
  'DELETE /api/workspaces/:workspaceId/teams': admin((w) => [`${w.at}/teams`, { teamId: w.idleTeam.id }]),
  'GET /api/workspaces/:workspaceId/teams/members': member((w) => [`${w.at}/teams/members`]),
  'POST /api/workspaces/:workspaceId/teams/members': admin((w) => [
    `${w.at}/teams/members`,
    { teamId: w.team.id, userId: 'peer' },
  ]),
  'DELETE /api/workspaces/:workspaceId/teams/members': admin((w) => [
    `${w.at}/teams/members`,
    { teamId: w.otherTeam.id, userId: 'peer' },
  ]),
  'GET /api/workspaces/:workspaceId/teams/collections': member((w) => [`${w.at}/teams/collections`]),
  'POST /api/workspaces/:workspaceId/teams/collections': admin((w) => [
    `${w.at}/teams/collections`,
    { teamId: w.team.id, collectionId: w.otherCollection.id },
  ]),
  'DELETE /api/workspaces/:workspaceId/teams/collections': admin((w) => [
    `${w.at}/teams/collections`,
    { teamId: w.otherTeam.id, collectionId: w.otherCollection.id },
  ]),

  'GET /api/collections': member((w) => [`/collections?workspaceId=${w.workspaceId}`]),
  'POST /api/collections': createInside((w) => [
    '/collections',
    { workspaceId: w.workspaceId, parentId: w.collection.id, name: unique() },
  ]),
  'GET /api/collections/:collectionId': seeCollection((w) => [`/collections/${w.collection.id}`]),
  'PATCH /api/collections/:collectionId': organise((w) => [`/collections/${w.collection.id}`, { order: 3 }]),
  'DELETE /api/collections/:collectionId': organise(async (w) => [
    `/collections/${(await w.addCollection('Secret', w.collection)).id}`,
  ]),

  'GET /api/scenes': member((w) => [`/scenes?workspaceId=${w.workspaceId}`]),
  'POST /api/scenes': createInside((w) => ['/scenes', { ...inside(w), title: 'Secret' }]),
  'GET /api/scenes/:sceneId': seeScene((w) => [`/scenes/${w.scene.id}`]),
  'PATCH /api/scenes/:sceneId': editScene((w) => [`/scenes/${w.scene.id}`, { title: `Secret ${unique()}` }]),
  'POST /api/scenes/:sceneId/patch': editScene((w) => [
    `/scenes/${w.scene.id}/patch`,
    { ops: [add(unique())] },
  ]),
  'POST /api/scenes/:sceneId/undo': editScene((w) => [`/scenes/${w.scene.id}/undo`, { versions: [1] }]),
  'GET /api/scenes/:sceneId/versions/:version': seeScene((w) => [`/scenes/${w.scene.id}/versions/0`]),
  'GET /api/scenes/:sceneId/events': seeScene((w) => [`/scenes/${w.scene.id}/events`]),
  'POST /api/scenes/:sceneId/pointer': seeScene((w) => [
    `/scenes/${w.scene.id}/pointer`,
    { clientId: 'tab', pointer: null, selectedIds: [] },
  ]),
  'GET /api/collab/rooms': seeScene((w) => [`/collab/rooms?sceneId=${w.scene.id}`]),
  'POST /api/collab/rooms': seeScene((w) => ['/collab/rooms', { sceneId: w.scene.id }]),
  'GET /api/collab/files': seeScene((w) => [w.asset.url.replace('/api', '')]),
  'POST /api/collab/files': editScene((w) => ['/collab/files', { ...ofScene(w), ...image }]),
  'GET /api/share': seeScene((w) => [`/share?sceneId=${w.scene.id}`]),
  'PATCH /api/share/:shareId': row('share', 'edit')((w) => [`/share/${w.share.id}`, { isPublic: false }]),
  'POST /api/share': shareScene((w) => ['/share', ofScene(w)]),
  'GET /api/share/:shareId': anyone((w) => [`/share/${w.publicShare.id}`]),
  'DELETE /api/share/:shareId': row('share', 'edit')((w) => [`/share/${w.share.id}`]),
  'GET /api/checkpoints': signedIn(() => ['/checkpoints']),
  'POST /api/ai/scene-chat': seeScene((w) => ['/ai/scene-chat', prompt(w)]),
  'POST /api/ai/scene-chat, writing': editScene((w) => [
    '/ai/scene-chat',
    prompt(w, { mode: 'mutate', allowMutations: true }),
  ]),

  // These come last, since they take the others' ground away.
  'DELETE /api/scenes/:sceneId': editScene((w) => [`/scenes/${w.scene.id}`]),
  'DELETE /api/workspaces/:workspaceId': admin((w) => [w.at]),
};

const marked = (mark, tool) => ({ ...tool, mark });

/** `mark` is R or W for a tool that is listed only beside a context token. */
export const TOOL_ROWS = {
  get_scene: marked('R', seeScene(ofScene)),
  search_workspace_scenes: marked(
    'R',
    member((w) => ({ workspaceId: w.workspaceId, query: '' })),
  ),
  list_collections: marked(
    'R',
    member((w) => ({ workspaceId: w.workspaceId })),
  ),
  list_workspace_members: marked(
    'R',
    member((w) => ({ workspaceId: w.workspaceId })),
  ),
  apply_scene_patch: marked(
    'W',
    editScene((w) => ({ ...ofScene(w), patch: { ops: [add(unique())] } })),
  ),
  create_scene: marked(
    'W',
    createInside((w) => ({ ...inside(w), title: 'Secret' })),
  ),
  create_collection: marked(
    'W',
    createInside((w) => ({ workspaceId: w.workspaceId, parentId: w.collection.id, name: 'Secret' })),
  ),
  rename_collection: marked(
    'W',
    organise((w) => ({ collectionId: w.collection.id, name: `Secret ${unique()}` })),
  ),
  move_scene: marked(
    'W',
    editScene((w) => ({ sceneId: w.scene.id, collectionId: w.collection.id })),
  ),
  upload_scene_asset: marked(
    'W',
    editScene((w) => ({ ...ofScene(w), ...image })),
  ),
  export_to_notedraw_share: shareScene(ofScene),
  render_diagram: seeScene((w) => ({ sceneId: w.scene.id, format: 'outline' })),
};

/** Fills a workspace that `pat` belongs to with all that the rows name. */
export async function furnish(made, owner) {
  const collection = await made.addCollection('Secret');
  const otherCollection = await made.addCollection('Other');
  const scene = await made.addScene('Secret', { collectionId: collection.id });
  await owner.commit(scene, [add('first')]);
  return {
    ...made,
    owner,
    collection,
    otherCollection,
    scene,
    openScene: made.scene,
    team: await made.addTeam('Core', ['owner', 'pat'], [collection]),
    otherTeam: await made.addTeam('Other', ['peer'], [otherCollection]),
    idleTeam: await made.addTeam('Idle'),
    leaver: await newMember({ ...made, owner }),
    asset: await owner.post('/collab/files', { sceneId: scene.id, ...image }),
    share: await owner.post('/share', { sceneId: scene.id }),
    publicShare: await owner.post('/share', { sceneId: made.scene.id }),
  };
}
