import type { ExcalidrawImperativeAPI } from '@excalidraw/excalidraw/types';
import { type JsonObject, REST, type ScenePatchOp } from '@scratchwork/contracts';
import type { Drawing } from '@scratchwork/scene';
import { ApiError } from '../api/http.ts';
import { callRoute } from '../api/routes.ts';
import { loadImage } from '../scene/assets.ts';
import type { Image } from '../scene/content.ts';
import { asFileData } from '../scene/elements.ts';
import { fileIdsOf, fileOps } from '../sync/file-ops.ts';
import type { StoredScene } from '../sync/replica.ts';
import type { Images, Surface } from '../sync/scene-sync.ts';
import { toastError } from '../ui/toast.ts';
import { recordStep } from './history.ts';

const UPLOAD_MS = 120_000;

/** A scene's images are assets, which the scene only names. */
export class SceneImages implements Images {
  readonly #sceneId: string;
  readonly #api: ExcalidrawImperativeAPI;
  readonly #surface: Surface;
  readonly #asked = new Set<string>();
  /** Assets that an element shows with no entry in the scene's `files`. They need no upload. */
  readonly #unlisted = new Set<string>();
  /** Media types by id. */
  readonly #uploaded = new Map<string, string>();
  /**
   * The images that the editor has had. They are kept here so that the last save can use them after the editor has
   * closed.
   */
  readonly #held = new Map<string, Image>();

  constructor(sceneId: string, api: ExcalidrawImperativeAPI, surface: Surface) {
    this.#sceneId = sceneId;
    this.#api = api;
    this.#surface = surface;
  }

  add(images: Image[]): void {
    if (images.length > 0) this.#api.addFiles(images.map(asFileData));
  }

  /** Those of the drawing's images that this browser has. */
  usedBy(drawing: Drawing): Image[] {
    for (const image of Object.values(this.#api.getFiles())) this.#held.set(image.id, image);
    return fileIdsOf(drawing).flatMap((id) => this.#held.get(id) ?? []);
  }

  /** Those that only this browser has. */
  newIn(drawing: Drawing): Image[] {
    return this.usedBy(drawing).filter(({ id }) => !this.#asked.has(id));
  }

  load(scene: StoredScene): void {
    for (const id of fileIdsOf(scene).filter((one) => !this.#asked.has(one))) {
      this.#asked.add(id);
      if (this.#uploaded.has(id)) continue;
      if (!Object.hasOwn(scene.files, id)) this.#unlisted.add(id);
      loadImage(this.#sceneId, id, scene.files).then(
        (image) => this.add([image]),
        (error: unknown) =>
          (this.#unlisted.delete(id) || (error instanceof ApiError && error.isPassing)) &&
          this.#asked.delete(id),
      );
    }
  }

  async upload(files: JsonObject): Promise<void> {
    const next = (): Image | undefined =>
      this.usedBy(this.#surface.read()).find(
        ({ id }) => !Object.hasOwn(files, id) && !this.#uploaded.has(id) && !this.#unlisted.has(id),
      );
    // More may be dropped during an upload, and no element is saved before its picture.
    for (let image = next(); image; image = next()) {
      await this.#settle(image);
      try {
        const input = {
          sceneId: this.#sceneId,
          mimeType: image.mimeType,
          dataBase64: image.dataURL.replace(/^[^,]*,/, ''),
        };
        const { fileId, mimeType } = await callRoute(REST.uploadAsset, input, AbortSignal.timeout(UPLOAD_MS));
        this.#uploaded.set(fileId, mimeType);
        this.add([{ ...image, id: fileId }]);
        this.#rename(image.id, fileId);
      } catch (error) {
        // A file that the server will never take must not hold up every other edit.
        if (!(error instanceof ApiError) || error.isPassing || [401, 403].includes(error.status)) throw error;
        toastError(error);
        this.#rename(image.id, undefined);
      }
    }
  }

  ops(files: JsonObject, before: Drawing, after: Drawing): ScenePatchOp[] {
    return fileOps(files, before, after, this.#uploaded);
  }

  /**
   * Waits until an image is decoded. Excalidraw sets its size only then, and only if the element has not been replaced
   * meanwhile.
   */
  async #settle({ id, dataURL }: Image): Promise<void> {
    const picture = Object.assign(document.createElement('img'), { src: dataURL });
    await new Promise((resolve) => Object.assign(picture, { onload: resolve, onerror: resolve }));
    const showing = this.#surface.read().elements.filter(({ fileId }) => fileId === id);
    recordStep(
      this.#api,
      showing.map((element) => element.id),
    );
  }

  /** Gives an image a new file id. With no new id, the elements that show it are removed. */
  #rename(former: string, fileId: string | undefined): void {
    const drawing = this.#surface.read();
    const elements = drawing.elements.flatMap((element) => {
      if (element.fileId !== former) return [element];
      return fileId ? [{ ...element, fileId }] : [];
    });
    this.#surface.show({ ...drawing, elements });
  }
}
