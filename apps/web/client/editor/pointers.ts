import { viewportCoordsToSceneCoords } from '@excalidraw/excalidraw';
import type { Collaborator, ExcalidrawImperativeAPI, SocketId } from '@excalidraw/excalidraw/types';
import {
  type CollabRoom,
  MAX_SELECTED_IDS,
  type Pointer,
  REST,
  type SceneEvent,
} from '@scratchwork/contracts';
import { callRoute } from '../api/routes.ts';

/** The pause between the answer to one pointer report and the next report, so that a slow connection sends fewer. */
const GAP_MS = 120;
const REQUEST_MS = 5000;

type HeardPointer = Extract<SceneEvent, { type: 'pointer' }>;

/** Shows where colleagues point and what they have selected, and tells them the same. Alone, it sends nothing. */
export class Pointers {
  readonly #api: ExcalidrawImperativeAPI;
  readonly #sceneId: string;
  readonly #principal: string;
  readonly #signal: AbortSignal;
  readonly #heard = new Map<string, HeardPointer>();
  #nameOf = (principal: string): string => principal;
  #clientId: string | undefined;
  #colleagues: CollabRoom['editors'] = [];
  #mouse: { clientX: number; clientY: number } | undefined;
  #lastSent = '';
  #isSending = false;

  constructor(api: ExcalidrawImperativeAPI, sceneId: string, principal: string, signal: AbortSignal) {
    [this.#api, this.#sceneId, this.#principal, this.#signal] = [api, sceneId, principal, signal];
    const follow = ({ clientX, clientY, target }: PointerEvent): void => {
      if (!(target instanceof Element && target.closest('.canvas'))) return;
      this.#mouse = { clientX, clientY };
      void this.#report();
    };
    window.addEventListener('pointermove', follow, { capture: true, signal });
    signal.addEventListener(
      'abort',
      api.onChange(() => void this.#report()),
    );
  }

  setNames(nameOf: (principal: string) => string): void {
    this.#nameOf = nameOf;
    this.#draw();
  }

  joined(clientId: string): void {
    this.#clientId = clientId;
  }

  setRoom(editors: CollabRoom['editors']): void {
    this.#colleagues = editors.filter(({ userId }) => userId !== this.#principal);
    for (const id of this.#heard.keys())
      if (!editors.some(({ clientId }) => clientId === id)) this.#heard.delete(id);
    this.#draw();
    // Nothing is stored, so a newcomer has to be told.
    this.#lastSent = '';
    void this.#report();
  }

  hear(event: HeardPointer): void {
    this.#heard.set(event.clientId, event);
    this.#draw();
  }

  #draw(): void {
    const collaborators = new Map<SocketId, Collaborator>();
    for (const { clientId, userId } of this.#colleagues) {
      const heard = this.#heard.get(clientId);
      if (heard?.userId !== userId) continue;
      collaborators.set(clientId as SocketId, {
        id: userId,
        username: this.#nameOf(userId),
        pointer: heard.pointer ? { ...heard.pointer, tool: 'pointer' } : undefined,
        selectedElementIds: Object.fromEntries(heard.selectedIds.map((id) => [id, true])),
      });
    }
    if (collaborators.size + this.#api.getAppState().collaborators.size > 0)
      this.#api.updateScene({ collaborators });
  }

  #own(clientId: string): Pointer {
    const view = this.#api.getAppState();
    const typingIn = view.editingTextElement;
    // Hide the pointer of someone who is typing, since it would cover their words.
    const place = !typingIn && this.#mouse && viewportCoordsToSceneCoords(this.#mouse, view);
    const selectedIds = typingIn
      ? [(typingIn.type === 'text' && typingIn.containerId) || typingIn.id]
      : Object.keys(view.selectedElementIds).slice(0, MAX_SELECTED_IDS);
    return {
      clientId,
      pointer: place ? { x: Math.round(place.x), y: Math.round(place.y) } : null,
      selectedIds,
    };
  }

  async #report(): Promise<void> {
    if (this.#isSending || !this.#clientId || this.#colleagues.length === 0 || this.#signal.aborted) return;
    const own = this.#own(this.#clientId);
    if (JSON.stringify(own) === this.#lastSent) return;
    this.#lastSent = JSON.stringify(own);
    this.#isSending = true;
    // A lost report needs no retry, since the next move replaces it.
    await callRoute(
      REST.movePointer,
      { sceneId: this.#sceneId, ...own },
      AbortSignal.timeout(REQUEST_MS),
    ).catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, GAP_MS));
    this.#isSending = false;
    return this.#report();
  }
}
