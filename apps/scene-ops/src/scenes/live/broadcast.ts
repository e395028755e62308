import { type CollabRoom, type SceneListing, ToolError, type WorkspaceRole } from '@scratchwork/contracts';
import type { Session } from '../../database/database.ts';
import type { ScenePolicy } from '../policy/policy.ts';
import { frameOf, type Listener } from './listener.ts';
import { roomOf } from './seats.ts';

export interface View {
  scene: SceneListing;
  role: WorkspaceRole;
}

export function updateView(listener: Listener, { scene, role }: View): boolean {
  return listener.updateState('view', [scene.title, scene.collectionId, role]);
}

async function patchFrames({ db }: Session, sceneId: string, after: number): Promise<Map<number, string>> {
  const rows = await db
    .selectFrom('scene_versions')
    .select(['version', 'userId', 'patch', 'changes'])
    .where('sceneId', '=', sceneId)
    .where('version', '>', after)
    .execute();
  // The stored JSON is spliced in, not parsed and written again.
  const json = ({ version, userId, patch, changes }: (typeof rows)[number]): string =>
    `{"type":"scene_patch","sceneVersion":${version},"userId":${JSON.stringify(userId)},"patch":${patch},"changes":${changes}}`;
  return new Map(rows.map((row) => [row.version, frameOf(json(row))]));
}

function catchUp(listener: Listener, version: number, frames: Map<number, string>): void {
  while (listener.version < version) {
    const frame = frames.get(listener.version + 1);
    // Too far behind to replay. It will connect again, and see a version that it must fetch.
    if (!frame) return void listener.stream.end();
    listener.write(frame);
    listener.version += 1;
  }
}

/** Sends a scene's changes to its listeners. Their rights are read in the same transaction, so nobody gets a change made after they lost access. */
export async function broadcastChanges(
  session: Session,
  policy: ScenePolicy,
  sceneId: string,
  listeners: readonly Listener[],
): Promise<void> {
  const frames = await patchFrames(session, sceneId, Math.min(...listeners.map(({ version }) => version)));
  let room: CollabRoom | undefined;
  for (const alike of Map.groupBy(listeners, ({ actor }) => JSON.stringify(actor)).values()) {
    const view = await policy.scene(session, (alike[0] as Listener).actor, { sceneId }).then(
      ({ scene, access }): View => ({ scene, role: access.workspace.role }),
      (error: unknown) => (error instanceof ToolError ? error : Promise.reject(error)),
    );
    for (const listener of alike) {
      if (view instanceof ToolError) {
        listener.send({ type: 'closed', code: view.code, message: view.message });
        listener.stream.end();
        continue;
      }
      room ??= await roomOf(session.db, view.scene);
      catchUp(listener, view.scene.version, frames);
      if (updateView(listener, view)) listener.send({ type: 'scene_meta', ...view });
      if (listener.updateState('room', room)) listener.send({ type: 'room', ...room });
    }
  }
}
