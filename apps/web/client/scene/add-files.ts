import {
  loadFromBlob,
  MIME_TYPES,
  sceneCoordsToViewportCoords,
  viewportCoordsToSceneCoords,
} from '@excalidraw/excalidraw';
import type { ExcalidrawImperativeAPI } from '@excalidraw/excalidraw/types';
import { isJsonObject } from '@scratchwork/contracts';
import {
  type Box,
  boundsOf,
  convertRawElements,
  type Draft,
  normalizeSceneElements,
  notesToEmbeddables,
  unknownAsBox,
  validateScenePatch,
} from '@scratchwork/scene';
import { toastError } from '../ui/toast.ts';
import { dataUrlOf } from './assets.ts';
import { type Content, inlineImages } from './content.ts';
import { asFileData } from './elements.ts';
import { freePlaceNear } from './free-place.ts';

type Place = Pick<MouseEvent, 'clientX' | 'clientY'>;
type Size = Pick<Box, 'width' | 'height'>;

/** The drop events that we dispatch ourselves, which are let through to Excalidraw. */
const harmless = new WeakSet<Event>();

function drop(place: Place, fill: (items: DataTransferItemList) => void): void {
  const dataTransfer = new DataTransfer();
  fill(dataTransfer.items);
  const event = new DragEvent('drop', { ...place, dataTransfer, bubbles: true, cancelable: true });
  harmless.add(event);
  document.querySelector('.canvas .excalidraw-container')?.dispatchEvent(event);
}

/** Undefined for an image that holds no drawing. */
async function drawingIn(file: File): Promise<Content | undefined> {
  if (file.type === MIME_TYPES.png || file.type === MIME_TYPES.svg) {
    const scene = await loadFromBlob(file, null, null).catch(() => undefined);
    return scene && { elements: scene.elements, files: scene.files };
  }
  if (file.type.startsWith('image/')) return undefined;
  const data: unknown = await new Response(file).json().catch(() => undefined);
  if (!isJsonObject(data) || !Array.isArray(data.elements))
    throw new Error(`${file.name} is neither an image nor an Excalidraw drawing.`);
  return { elements: data.elements, files: isJsonObject(data.files) ? data.files : {} };
}

/** Excalidraw makes an image no higher than half the view. One that cannot be read is left for it to refuse. */
async function sizeOfImage(api: ExcalidrawImperativeAPI, file: File): Promise<Size> {
  const image = Object.assign(document.createElement('img'), { src: await dataUrlOf(file) });
  await image.decode().catch(() => {});
  const { height, zoom } = api.getAppState();
  const scale = Math.min(1, height / 2 / zoom.value / image.naturalHeight);
  return { width: image.naturalWidth * scale, height: image.naturalHeight * scale };
}

/** `placeFor` says where the middle of something of that size goes. */
async function addFile(
  api: ExcalidrawImperativeAPI,
  file: File,
  placeFor: (size: Size) => Place,
): Promise<void> {
  const drawing = await drawingIn(file);
  if (!drawing) return drop(placeFor(await sizeOfImage(api, file)), (items) => items.add(file));
  const given = normalizeSceneElements(drawing.elements.map(unknownAsBox)).filter(
    ({ isDeleted }) => !isDeleted,
  );
  if (given.length === 0) throw new Error(`${file.name} is an empty drawing.`);
  // An element that the server refuses would hold up every later save.
  const checked = validateScenePatch({ ops: [{ op: 'replace_elements', elements: given }] });
  if (!checked.ok)
    throw new Error(`${file.name} cannot be added: ${checked.errors[0]?.replace('ops[0].', '')}`);
  // The scene may have other pictures under the same ids.
  const suffix = crypto.getRandomValues(new Uint32Array(1)).join();
  const renamed = given.map((one) =>
    one.fileId ? { ...one, fileId: `${one.fileId as string}-${suffix}` } : one,
  );
  const elements = convertRawElements(notesToEmbeddables(renamed) as unknown as Draft[]);
  api.addFiles(
    inlineImages(drawing.files).map((image) => asFileData({ ...image, id: `${image.id}-${suffix}` })),
  );
  // Excalidraw adds a dropped library item under new ids, selects it, and makes it one step for Undo.
  const library = { type: 'excalidrawlib', version: 2, libraryItems: [{ elements }] };
  drop(placeFor(boundsOf(elements)), (items) => items.add(JSON.stringify(library), MIME_TYPES.excalidrawlib));
}

/** Adds images and drawings to the scene, near a place in the window or else the middle of the view. */
async function addFiles(api: ExcalidrawImperativeAPI, files: File[], place?: Place): Promise<void> {
  const { offsetLeft, offsetTop, width, height } = api.getAppState();
  const { clientX = offsetLeft + width / 2, clientY = offsetTop + height / 2 } = place ?? {};
  const middle = viewportCoordsToSceneCoords({ clientX, clientY }, api.getAppState());
  const taken: Box[] = [];
  const placeFor = (size: Size): Place => {
    const [across, down] = [size.width / 2, size.height / 2];
    const wanted = { ...size, x: middle.x - across, y: middle.y - down };
    // The first file goes just where it was dropped.
    const box = place && taken.length === 0 ? wanted : freePlaceNear(api, wanted, taken);
    taken.push(box);
    const { x, y } = sceneCoordsToViewportCoords(
      { sceneX: box.x + across, sceneY: box.y + down },
      api.getAppState(),
    );
    return { clientX: x, clientY: y };
  };
  for (const file of files) await addFile(api, file, placeFor).catch(toastError);
}

export function chooseFiles(api: ExcalidrawImperativeAPI): void {
  const accept = '.excalidraw,.json,image/*';
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true, accept });
  input.addEventListener('change', () => void addFiles(api, [...(input.files ?? [])]));
  input.click();
}

/** Left to itself, Excalidraw replaces the whole scene with a dropped drawing, even for a viewer. */
export function takeDrop(api: ExcalidrawImperativeAPI, event: DragEvent): void {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (harmless.has(event) || files.length === 0) return;
  event.preventDefault();
  event.stopPropagation();
  if (!api.getAppState().viewModeEnabled) void addFiles(api, files, event);
}
