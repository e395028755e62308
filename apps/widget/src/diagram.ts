import type { App } from '@modelcontextprotocol/ext-apps';
import {
  type Box,
  type CheckpointData,
  type Entry,
  indexById,
  isPseudo,
  resolveScene,
  type SceneElement,
  viewportOf,
} from '@scratchwork/scene';
import { viewHolding } from './camera.ts';
import {
  captureInitialElements,
  flushEdits,
  getLatestEditedElements,
  resumeEdits,
  type Setting,
  setNames,
  takeMerged,
} from './edits.ts';
import { measureText } from './fonts.ts';
import { fsLog, messageOf, type Names, readCheckpoint } from './host.ts';
import { entriesOf } from './input.ts';
import { hasUnsavedCopy, loadPersistedElements, loadUnsavedBase, setStorageKey } from './local-copy.ts';

export interface Shown extends Setting {
  elements: SceneElement[];
  /** Like `elements`, but with the elements that the call deleted still in their places. */
  slots: SceneElement[];
  view: Box;
  /** No more input will come, so it may be edited. */
  isFinal: boolean;
}

/** The stored diagram is not known yet. It may hold earlier edits, which a save would overwrite. */
export interface Unread {
  names: Names;
  failure?: string;
}

interface Listeners {
  onUnread: (unread: Unread | undefined) => void;
  onShow: (shown: Shown) => void;
  /** A streamed element is about to appear. */
  onStroke: (type: string) => void;
  onFailure: (message: string) => void;
}

function sceneOf(base: CheckpointData | null, entries: Entry[], isFinal: boolean): Shown {
  const { elements, slots, cameras } = resolveScene(base?.elements ?? [], entries, measureText);
  const camera = cameras.at(-1);
  const view = camera ? viewportOf(camera) : viewHolding(elements);
  return { elements, slots, cameras, view, isFinal, files: base?.files, appState: base?.appState };
}

/** The scene with a person's edits, and a view that takes in whatever they added or moved. */
function edited(shown: Shown, elements: SceneElement[]): Shown {
  const before = indexById(shown.elements);
  const placed = elements.filter(({ id, x, y }) => before.get(id)?.x !== x || before.get(id)?.y !== y);
  return { ...shown, elements, slots: elements, view: viewHolding(placed, shown.view) };
}

/** Follows one tool call, from its first streamed element to the checkpoint that it left. */
export class Diagram {
  readonly #app: App;
  readonly #listeners: Listeners;
  readonly #bases = new Map<string, Promise<CheckpointData | null>>();
  #shown: Shown | undefined;
  #entryCount = 0;
  /** Counts inputs and results, so that a slow one does not overwrite a later one. */
  #turn = 0;

  constructor(app: App, listeners: Listeners) {
    this.#app = app;
    this.#listeners = listeners;
  }

  async takeInput(elements: unknown, isFinal: boolean): Promise<void> {
    const entries = entriesOf(elements, isFinal);
    if (entries.length <= (isFinal ? 0 : this.#entryCount) || this.#shown?.isFinal) return;
    const fresh = isFinal && this.#entryCount === 0 ? [] : entries.slice(this.#entryCount);
    this.#entryCount = entries.length;
    // Play at most three stroke sounds for a burst of elements.
    const drawn = fresh.filter((entry) => !isPseudo(entry));
    for (const { type } of drawn.slice(-3)) this.#listeners.onStroke(type);
    const turn = ++this.#turn;
    const restore = entries.find((entry) => entry.type === 'restoreCheckpoint');
    const base = restore ? await this.#baseOf(restore.id) : null;
    if (turn === this.#turn) this.#show(sceneOf(base, entries, isFinal));
  }

  /** From here on it shows what is stored, which after a reload includes the person's edits. */
  async takeResult(names: Names): Promise<void> {
    const id = names.checkpointId;
    setStorageKey(id);
    setNames(names);
    if (!getLatestEditedElements()) this.#listeners.onUnread({ names });
    let failure: string | undefined;
    const stored = await readCheckpoint(this.#app, id).catch((error: unknown) => {
      fsLog(this.#app, `checkpoint ${id}: not read`);
      failure = messageOf(error);
      return undefined;
    });
    // The person may have begun to edit before the result came.
    const isEdited = getLatestEditedElements() !== null;
    const local = stored && !hasUnsavedCopy() ? null : loadPersistedElements();
    this.#listeners.onUnread(failure === undefined || isEdited || local ? undefined : { names, failure });
    if (isEdited) return flushEdits(this.#app);
    if (stored || local) this.#turn++;
    if (stored) this.#show(sceneOf(stored, [], true));
    else if (stored === null && !local && this.#entryCount === 0)
      this.#listeners.onFailure('This step of the diagram is no longer kept.');
    if (!local) return;
    const shown = this.#shown ?? sceneOf(null, [], true);
    captureInitialElements(shown.elements, shown);
    this.#show(edited({ ...shown, isFinal: true }, local));
    if (hasUnsavedCopy()) resumeEdits(this.#app, local, loadUnsavedBase());
  }

  /** Shows what was done in the editor and, once that is saved, what others have done meanwhile. */
  async takeEdited(files: Shown['files']): Promise<void> {
    const elements = getLatestEditedElements();
    if (!elements || !this.#shown) return;
    const mine = { ...edited(this.#shown, structuredClone(elements)), files };
    this.#show(mine);
    await takeMerged(this.#app, (stored) => {
      const merged = sceneOf(stored, [], true);
      this.#show({ ...merged, view: edited(mine, merged.elements).view });
      return merged.elements;
    });
  }

  #baseOf(id: string): Promise<CheckpointData | null> {
    // If it is missing, the call itself fails and says so.
    const base = this.#bases.get(id) ?? readCheckpoint(this.#app, id).catch(() => null);
    this.#bases.set(id, base);
    return base;
  }

  #show(shown: Shown): void {
    this.#shown = shown;
    this.#listeners.onShow(shown);
  }
}
