import * as tools from './tools.ts';

export { type SceneChanges, type SceneEvent, SceneEventSchema } from './events.ts';
export { YEAR_SECONDS } from './inputs.ts';
export * from './internal.ts';
export * from './membership.ts';
export { MAX_SELECTED_IDS, type Pointer } from './pointers.ts';
export {
  type Activity,
  type CollabRoom,
  type Collection,
  type ContextToken,
  type PatchResult,
  type Person,
  type SceneListing,
  type SceneRecord,
  type Share,
  type SharedDocument,
  type SharedScene,
  type Team,
  type TeamCollection,
  type TeamMember,
  type Workspace,
  type WorkspaceMember,
  type WorkspaceRole,
  WorkspaceRoleSchema,
} from './records.ts';
export { REST, ROUTES } from './rest.ts';
export { tools as workspaceTools };
