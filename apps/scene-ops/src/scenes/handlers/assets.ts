import { createHash } from 'node:crypto';
import {
  badArgument,
  type InputOf,
  isJsonObject,
  type OutputOf,
  REST,
  ToolError,
} from '@scratchwork/contracts';
import type { Db } from '../../database/database.ts';
import { now, type Tables } from '../../database/tables.ts';
import type { Actor } from '../../workspaces/access.ts';
import { record, sceneSubject } from '../../workspaces/activity.ts';
import type { Content } from '../content/changes.ts';
import { readImage } from '../content/images.ts';
import type { Parts } from '../parts.ts';
import type { SceneName } from '../policy/policy.ts';

const MAX_BYTES_FOR_SCENE = 50 * 1024 * 1024;

type Upload = typeof REST.uploadAsset.operation;

export function storeAsset(
  { database, policy }: Parts,
  actor: Actor,
  input: InputOf<Upload>,
): Promise<OutputOf<Upload>> {
  const { sceneId, fileName } = input;
  return database.write(async (session) => {
    const { access, scene } = await policy.sceneToEdit(session, actor, input);
    const { data, mimeType } = readImage(input.dataBase64, input.mimeType);
    const [fileId, size] = [createHash('sha256').update(data).digest('hex'), data.length];
    const held = await session.db
      .selectFrom('assets')
      .select(['fileId', 'size'])
      .where('sceneId', '=', sceneId)
      .execute();
    if (!held.some((asset) => asset.fileId === fileId)) {
      if (held.reduce((sum, asset) => sum + asset.size, size) > MAX_BYTES_FOR_SCENE) {
        throw new ToolError(
          'CAPACITY_LIMIT_REACHED',
          `A scene's images may take ${MAX_BYTES_FOR_SCENE} bytes in all.`,
          {
            hint: 'Scale the image down, or put it in another scene.',
          },
        );
      }
      await session.db
        .insertInto('assets')
        .values({ sceneId, fileId, mimeType, fileName, size, data, createdAt: now() })
        .execute();
      await record(access, 'asset.upload', sceneSubject(scene), { fileId, mimeType, size });
    }
    const url = `${REST.getAsset.path}?${new URLSearchParams({ sceneId, fileId }).toString()}`;
    return { id: fileId, fileId, mimeType, size, url };
  });
}

function findAsset(db: Db, sceneId: string, fileId: string): Promise<Tables['assets'] | undefined> {
  return db
    .selectFrom('assets')
    .selectAll()
    .where('sceneId', '=', sceneId)
    .where('fileId', '=', fileId)
    .executeTakeFirst();
}

export function readAsset(
  { database, policy }: Parts,
  actor: Actor,
  name: SceneName & { fileId: string },
): Promise<Tables['assets']> {
  return database.read(async (session) => {
    await policy.scene(session, actor, name);
    const asset = await findAsset(session.db, name.sceneId, name.fileId);
    if (asset) return asset;
    throw badArgument(['fileId'], 'the scene has no such file.', { code: 'NOT_FOUND' });
  });
}

/** The content as it can be shown away from this server: the files that its images use, with their bytes. */
export async function withAssets(db: Db, sceneId: string, content: Content): Promise<Content> {
  const files = new Map<string, unknown>();
  // Many files may name one asset, and each would get a copy.
  let room = MAX_BYTES_FOR_SCENE;
  for (const { fileId: id } of content.elements) {
    if (typeof id !== 'string' || files.has(id)) continue;
    const file = Object.hasOwn(content.files, id) ? content.files[id] : undefined;
    const isUploaded = !(isJsonObject(file) && file.dataURL) && /^[0-9a-f]{64}$/.test(id);
    const asset = isUploaded && room > 0 ? await findAsset(db, sceneId, id) : undefined;
    room -= asset?.size ?? 0;
    const dataURL = asset && `data:${asset.mimeType};base64,${asset.data.toString('base64')}`;
    files.set(
      id,
      asset ? { id, mimeType: asset.mimeType, created: Date.parse(asset.createdAt), dataURL } : file,
    );
  }
  return { ...content, files: Object.fromEntries(files) };
}
