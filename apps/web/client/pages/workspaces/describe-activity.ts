import type { Activity } from '@scratchwork/contracts';

/** `$` stands for the name of what was acted on, and `@` for the user concerned. */
export const ACTIONS = new Map<string, [label: string, sentence: string]>([
  ['scene.create', ['Scene created', 'created the scene $']],
  ['scene.patch', ['Scene edited', 'edited the scene $']],
  ['scene.update', ['Scene renamed', 'renamed a scene to $']],
  ['scene.move', ['Scene moved', 'moved the scene $']],
  ['scene.delete', ['Scene deleted', 'deleted the scene $']],
  ['scene.restore', ['Scene restored', 'restored the scene $']],
  ['asset.upload', ['Image added', 'added an image']],
  ['share.create', ['Link made', 'made a link to $']],
  ['share.update', ['Link changed', 'changed who can open a link to $']],
  ['share.revoke', ['Link revoked', 'revoked a link to $']],
  ['collection.create', ['Collection created', 'created the collection $']],
  ['collection.update', ['Collection changed', 'changed the collection $']],
  ['collection.move', ['Collection moved', 'moved the collection $']],
  ['collection.delete', ['Collection deleted', 'deleted the collection $']],
  ['member.add', ['Member added', 'added @']],
  ['member.update', ['Role changed', 'changed the role of @']],
  ['member.remove', ['Member removed', 'removed @']],
  ['team.create', ['Team created', 'created the team $']],
  ['team.delete', ['Team deleted', 'deleted the team $']],
  ['team.member.add', ['Team joined', 'added @ to the team $']],
  ['team.member.remove', ['Team left', 'removed @ from the team $']],
  ['team.collection.link', ['Collection linked', 'linked a collection to the team $']],
  ['team.collection.unlink', ['Collection unlinked', 'unlinked a collection from the team $']],
  ['workspace.create', ['Workspace created', 'created the workspace $']],
  ['workspace.update', ['Settings changed', 'changed the settings']],
  ['workspace.delete', ['Workspace deleted', 'deleted the workspace $']],
  ['workspace.restore', ['Workspace restored', 'restored the workspace $']],
  ['context_token.create', ['Token made', 'made a context token']],
  ['context_token.revoke', ['Token revoked', 'revoked context tokens of @']],
  ['AI_SCENE_CHAT_STARTED', ['Chat started', 'asked the chat']],
  ['AI_TOOL_RESULT', ['Chat used a tool', 'had the chat use a tool']],
  ['AI_SCENE_PATCH_EMITTED', ['Chat edited', 'had the chat edit a scene']],
  ['AI_SCENE_CHAT_COMPLETED', ['Chat answered', 'got an answer from the chat']],
  ['AI_SCENE_CHAT_FAILED', ['Chat failed', 'got no full answer from the chat']],
]);

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

/** What follows the actor's name. An action that this page does not know is shown by its code. */
export function sentenceOf(
  { action, entityId, actorUserId, metadata }: Activity,
  nameOf: (principal: string) => string,
): string {
  if (action === 'member.remove' && entityId === actorUserId) return 'left the workspace';
  const name = textOf(metadata.title ?? metadata.name);
  const kind = action.startsWith('share.') && metadata.kind ? `the ${textOf(metadata.kind)} ` : '';
  const parts = { $: name && `${kind}“${name}”`, '@': nameOf(textOf(metadata.userId ?? entityId)) };
  return ACTIONS.get(action)?.[1].replaceAll(/[$@]/g, (mark) => parts[mark as '$' | '@']) ?? action;
}

export function badgesOf({
  action,
  metadata: { role, aiEnabled, isPublic, via, toolName, code },
}: Activity): string[] {
  return [
    action.startsWith('member.') ? textOf(role).toLowerCase() : '',
    aiEnabled === false ? 'AI off' : '',
    isPublic === true ? 'no sign-in needed' : '',
    via ? `by ${via === 'internal' ? 'chat' : 'MCP client'}` : '',
    textOf(toolName),
    textOf(code),
  ].filter(Boolean);
}
