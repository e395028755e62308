import { hashElementsVersion } from '@excalidraw/excalidraw';
import type { ExcalidrawImperativeAPI } from '@excalidraw/excalidraw/types';
import {
  REST,
  type SceneEvent,
  type ScenePatch,
  type SceneRecord,
  type WorkspaceRole,
} from '@scratchwork/contracts';
import { isMidGesture } from '@scratchwork/scene';
import { callRoute } from '../api/routes.ts';
import type { Content } from '../scene/content.ts';
import { Drafts } from '../sync/drafts.ts';
import { followScene } from '../sync/follow.ts';
import { type SaveState, SceneSync } from '../sync/scene-sync.ts';
import { recordStep, watchUndo } from './history.ts';
import { SceneImages } from './images.ts';
import { Pointers } from './pointers.ts';
import { reveal } from './reveal.ts';
import { CanvasSurface } from './surface.ts';

const REQUEST_MS = 30_000;

export interface LiveState {
  title: string;
  collectionId: string | null;
  role: WorkspaceRole;
  save: SaveState;
  /** Whether the unsaved edits are stored in the browser, and so would survive closing the page. */
  isKept: boolean;
  isConnected: boolean;
  /** Everyone else who has the scene open. */
  others: string[];
  /** Set once access is lost. */
  isClosed: boolean;
}

interface Options {
  api: ExcalidrawImperativeAPI;
  scene: SceneRecord;
  principal: string;
  role: WorkspaceRole;
  onChange(changes: Partial<LiveState>): void;
}

/** Ties an open editor to its scene: saving, other people's edits, and what outlasts the page. */
export class LiveScene {
  readonly sync: SceneSync;
  readonly pointers: Pointers;
  readonly #options: Options;
  readonly #surface: CanvasSurface;
  readonly #images: SceneImages;
  readonly #closing = new AbortController();

  constructor(options: Options) {
    const { api, scene, principal, role } = options;
    const sceneId = scene.id;
    const drafts = new Drafts(principal, sceneId);
    this.#options = options;
    this.#surface = new CanvasSurface(api);
    this.#images = new SceneImages(sceneId, api, this.#surface);
    this.sync = new SceneSync({
      scene,
      surface: this.#surface,
      images: this.#images,
      server: {
        fetch: () => callRoute(REST.getScene, { sceneId }, AbortSignal.timeout(REQUEST_MS)),
        commit: (patch) => callRoute(REST.patchScene, { sceneId, ...patch }, AbortSignal.timeout(REQUEST_MS)),
      },
      keep: (unsaved) => {
        const wasSafe = drafts.isSafe;
        drafts.write(unsaved && { ...unsaved, images: this.#images.newIn(unsaved.mine) });
        if (drafts.isSafe !== wasSafe) options.onChange({ isKept: drafts.isSafe });
      },
      onState: (save) => options.onChange({ save }),
    });
    for (const draft of role === 'VIEWER' ? [] : drafts.take()) {
      this.#images.add(draft.images);
      this.sync.resume(draft);
      this.sync.keep();
    }

    const { signal } = this.#closing;
    this.pointers = new Pointers(api, sceneId, principal, signal);
    const onDown = (): void => {
      this.pointers.setRoom([]);
      options.onChange({ isConnected: false, others: [] });
    };
    watchUndo(api, () => this.#beforeUndo(), signal);
    signal.addEventListener('abort', this.#watchNotes());
    signal.addEventListener('abort', followScene(sceneId, { onEvent: (event) => this.#hear(event), onDown }));
    signal.addEventListener('abort', this.#watchEdits());
    window.addEventListener('pagehide', () => this.sync.keep(), { signal });
    // Save when the page is hidden: that precedes closing, and a phone may end a background page with no further event.
    const saveNow = (): void => void (this.sync.keep() && this.sync.save());
    document.addEventListener('visibilitychange', saveNow, { signal });
    window.addEventListener(
      'beforeunload',
      (event) => this.sync.keep() && !drafts.isSafe && event.preventDefault(),
      { signal },
    );
  }

  /** What the editor shows now, saved or not. */
  get content(): Content {
    const drawing = this.#surface.read();
    const files = Object.fromEntries(this.#images.usedBy(drawing).map((image) => [image.id, image]));
    return { elements: drawing.elements, appState: { viewBackgroundColor: drawing.background }, files };
  }

  close(): void {
    this.#closing.abort();
    this.#surface.close();
    this.sync.stop();
  }

  #beforeUndo(): () => void {
    const before = this.#surface.read();
    return () => {
      this.#surface.completeEdit();
      this.#surface.restorePictures(before);
      this.sync.undone(before);
    };
  }

  /** What was typed in a note becomes one step for Undo when the note closes. */
  #watchNotes(): () => void {
    const { api } = this.#options;
    let openId: string | undefined;
    return api.onChange((_, { activeEmbeddable: active }) => {
      const closed = openId;
      openId = active?.state === 'active' ? active.element.id : undefined;
      if (closed && closed !== openId) queueMicrotask(() => recordStep(api, [closed]));
    });
  }

  /** The editor also reports each move of the view and each change of selection. */
  #watchEdits(): () => void {
    let last = '';
    return this.#options.api.onChange((elements, state) => {
      const { viewBackgroundColor, newElement, multiElement } = state;
      const mark = [
        hashElementsVersion(elements),
        viewBackgroundColor,
        newElement?.id,
        multiElement?.id,
        isMidGesture(state),
      ].join();
      if (mark === last) return;
      last = mark;
      // Deferred, so that it runs outside the editor's own update and the merge that may have caused it.
      queueMicrotask(() => {
        this.#surface.completeEdit();
        this.sync.edited();
      });
    });
  }

  async #hear(event: SceneEvent): Promise<void> {
    const options = this.#options;
    switch (event.type) {
      case 'ready':
        this.pointers.joined(event.clientId);
        await this.sync.reach(event.sceneVersion);
        options.onChange({ role: event.role, isConnected: true });
        return void this.sync.save();
      case 'scene_patch': {
        // An empty canvas has no view worth keeping.
        const wasEmpty = options.api.getSceneElements().length === 0;
        await this.sync.receive(event.sceneVersion, event.changes);
        return wasEmpty ? reveal(options.api, event.patch as ScenePatch) : undefined;
      }
      case 'pointer':
        return this.pointers.hear(event);
      case 'room': {
        this.pointers.setRoom(event.editors);
        const others = new Set(event.editors.map(({ userId }) => userId));
        others.delete(options.principal);
        return options.onChange({ others: [...others] });
      }
      case 'scene_meta':
        options.onChange({
          title: event.scene.title,
          collectionId: event.scene.collectionId,
          role: event.role,
        });
        return void this.sync.save();
      case 'closed':
        this.pointers.setRoom([]);
        return options.onChange({ isClosed: true, others: [] });
    }
  }
}
