import { CaptureUpdateAction, newElementWith, viewportCoordsToSceneCoords } from '@excalidraw/excalidraw';
import type { ExcalidrawElement } from '@excalidraw/excalidraw/element/types';
import type { ExcalidrawImperativeAPI } from '@excalidraw/excalidraw/types';
import { createNoteContentFromText, notesToEmbeddables } from '@scratchwork/scene';
import { flushSync } from 'react-dom';
import { restored } from '../scene/elements.ts';
import { clearViewOf, freePlaceNear } from '../scene/free-place.ts';
import { canvasContainer } from './text-box.ts';

const SIZE = { width: 320, height: 220 };
const STYLE = {
  backgroundColor: '#fff9db',
  strokeColor: '#e6c75a',
  strokeWidth: 1,
  roughness: 0,
  fillStyle: 'solid',
  roundness: { type: 3, value: 10 },
};

export const isNoteLink = (link: string | null): boolean => link?.startsWith('note://') ?? false;

/**
 * The app state that opens a note. The editor tracks the open note by object identity, so this must be set again for
 * each new object.
 */
function opening(element: ExcalidrawElement) {
  return {
    activeEmbeddable: { element, state: 'active' },
    selectedElementIds: { [element.id]: true },
  } as const;
}

export function selectedNote(api: ExcalidrawImperativeAPI): ExcalidrawElement | undefined {
  const [id, ...more] = Object.keys(api.getAppState().selectedElementIds);
  return more.length > 0
    ? undefined
    : api.getSceneElements().find((one) => one.id === id && isNoteLink(one.link));
}

export function openNote(api: ExcalidrawImperativeAPI, note: ExcalidrawElement): void {
  // At once, so that the next key goes to the note.
  flushSync(() => api.updateScene({ appState: opening(note) }));
}

export function closeNote(api: ExcalidrawImperativeAPI): void {
  api.updateScene({ appState: { activeEmbeddable: null } });
  canvasContainer()?.focus();
}

/** In a free place near the middle of the view, and open for typing. */
export function addNote(api: ExcalidrawImperativeAPI): void {
  const view = api.getAppState();
  const middle = viewportCoordsToSceneCoords(
    { clientX: view.offsetLeft + view.width / 2, clientY: view.offsetTop + view.height / 2 },
    view,
  );
  const corner = { x: Math.round(middle.x - SIZE.width / 2), y: Math.round(middle.y - SIZE.height / 2) };
  const place = freePlaceNear(api, { ...corner, ...SIZE });
  const id = `note-${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`;
  const stored = {
    type: 'note',
    id,
    ...place,
    ...STYLE,
    noteContent: createNoteContentFromText(''),
  };
  const note = { ...restored(notesToEmbeddables([stored]))[0], index: null } as ExcalidrawElement;
  api.setActiveTool({ type: 'selection' });
  api.updateScene({
    elements: [...api.getSceneElementsIncludingDeleted(), note],
    appState: { selectedElementIds: { [id]: true } },
    captureUpdate: CaptureUpdateAction.IMMEDIATELY,
  });
  const { x, y, width, height } = clearViewOf(api);
  if (place.x < x || place.y < y || place.x + place.width > x + width || place.y + place.height > y + height)
    api.scrollToContent(note);
  openNote(api, note);
}

export function writeNote(api: ExcalidrawImperativeAPI, id: string, noteContent: string): void {
  const elements = api.getSceneElementsIncludingDeleted();
  const old = elements.find((element) => element.id === id);
  if (!old) return;
  const note = newElementWith(old, { customData: { ...old.customData, noteContent } });
  api.updateScene({
    elements: elements.map((element) => (element === old ? note : element)),
    appState: opening(note),
  });
}
