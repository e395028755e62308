import { type JsonObject, REST, type SceneRecord } from '@scratchwork/contracts';
import { openRoute } from '../api/routes.ts';
import { fileIdsOf } from '../sync/file-ops.ts';
import { type Image, inlineImages } from './content.ts';

/** A file holds its own bytes, or has an asset's hash as its id. */
export async function loadImage(sceneId: string, id: string, files: JsonObject): Promise<Image> {
  const [inline] = inlineImages({ [id]: files[id] });
  if (inline) return inline;
  const blob = await (await openRoute(REST.getAsset, { sceneId, fileId: id })).blob();
  const dataURL = await dataUrlOf(blob);
  return { id, mimeType: blob.type, dataURL };
}

/** A stored scene's files with their bytes. One that cannot be had is drawn as a placeholder. */
export async function withAssets(scene: Pick<SceneRecord, 'id' | 'elements' | 'files'>): Promise<JsonObject> {
  const images = await Promise.all(
    fileIdsOf(scene).map((id) => loadImage(scene.id, id, scene.files).catch(() => [])),
  );
  return Object.fromEntries(images.flat().map((image) => [image.id, image]));
}

export function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
