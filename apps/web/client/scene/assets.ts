import { type JsonObject, REST } from '@scratchwork/contracts';
import { openRoute } from '../api/routes.ts';
import { type Image, inlineImages } from './content.ts';

export async function fetchAsset(sceneId: string, id: string): Promise<Image> {
  const blob = await (await openRoute(REST.getAsset, { sceneId, fileId: id })).blob();
  const dataURL = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
  return { id, mimeType: blob.type, dataURL };
}

/** A stored scene's files with their bytes. One that cannot be had is drawn as a placeholder. */
export async function withAssets(sceneId: string, files: JsonObject): Promise<JsonObject> {
  const inline = inlineImages(files);
  const missing = Object.keys(files).filter((id) => !inline.some((image) => image.id === id));
  const fetched = await Promise.all(missing.map((id) => fetchAsset(sceneId, id).catch(() => [])));
  return Object.fromEntries([...inline, ...fetched.flat()].map((image) => [image.id, image]));
}
