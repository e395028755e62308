import type { JsonObject, SceneChanges, ScenePatch, ScenePatchOp } from '@scratchwork/contracts';
import { apartFrom, type Drawing, diffDrawings, mergeDrawings, TextHistory } from '@scratchwork/scene';
import { ApiError } from '../api/http.ts';
import { Replica, type StoredScene } from './replica.ts';
import { TypingTurns } from './turns.ts';

/** The editor, as far as saving is concerned. */
export interface Surface {
  read(): Drawing;
  show(drawing: Drawing): void;
  /** The scene as `read` would give it back, so that opening one is never an edit. */
  viewOf(scene: StoredScene): Drawing;
  /** The id of the note or text that is open for typing. */
  readonly openText?: string;
  /**
   * Whether the user is dragging. A drag works from the positions at its start, so remote changes must wait until it
   * ends.
   */
  readonly isDragging?: boolean;
}

export interface Server {
  fetch(): Promise<StoredScene>;
  commit(patch: ScenePatch): Promise<{ sceneVersion: number }>;
}

export interface Images {
  /** Brings the scene's images into the editor. */
  load(scene: StoredScene): void;
  /** Uploads the editor's new images, which may give them other ids. */
  upload(files: JsonObject): Promise<void>;
  /** What the scene's `files` need for a change from one drawing to the other. */
  ops(files: JsonObject, before: Drawing, after: Drawing): ScenePatchOp[];
}

/** Edits that the server does not have: the affected elements before (`base`) and after (`mine`). */
export interface Unsaved {
  base: Drawing;
  mine: Drawing;
  /** The drawing that was sent in a request that got no answer. */
  sent?: Drawing;
}

/** `waiting` tries again by itself, and `refused` at the next edit. */
export type SaveState = { name: 'saved' | 'saving' | 'waiting' } | { name: 'refused'; error: unknown };

interface Parts {
  scene: StoredScene;
  surface: Surface;
  server: Server;
  images: Images;
  /** Called with the edits that would be lost if the page closed now. */
  keep(unsaved: Unsaved | undefined): void;
  onState(state: SaveState): void;
  delayMs?: number;
}

const MAX_RETRY_MS = 5000;
const MERGE_RETRY_MS = 200;
/** A save that meets a conflict only merges, and leaves the sending to the next. */
const SAVES_PER_FLUSH = 3;

/**
 * Keeps an editor and the server's scene the same. There is no queue of edits: what is unsaved is the
 * difference between the editor and `#base`, the last version that was merged into it.
 */
export class SceneSync {
  readonly #parts: Parts;
  readonly #replica: Replica;
  readonly #history = new TextHistory();
  readonly #turns = new TypingTurns();
  #base: Drawing;
  #baseVersion: number;
  #merged: StoredScene;
  /** A drawing whose request broke off, so that the server may or may not have it. */
  #inDoubt: Drawing | undefined;
  #sending: Drawing | undefined;
  #isSaving = false;
  #lastSave: Promise<void> = Promise.resolve();
  #isStopped = false;
  #flushes = 0;
  /** Set while a newer version waits for the user to pause. */
  #mergeTimer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #state: SaveState = { name: 'saved' };

  constructor(parts: Parts) {
    const { scene, surface, server, images } = parts;
    this.#parts = parts;
    this.#replica = new Replica(
      scene,
      () => server.fetch(),
      () => this.#merge(),
    );
    this.#base = surface.viewOf(scene);
    this.#baseVersion = scene.version;
    this.#merged = scene;
    surface.show(this.#base);
    images.load(scene);
  }

  /** Takes up what an earlier visit could not save. */
  resume({ base, mine, sent }: Unsaved): void {
    const { surface } = this.#parts;
    surface.show(mergeDrawings(base, mine, surface.read(), sent));
    this.edited();
  }

  /** The editor may have changed. */
  edited(): void {
    this.#history.recordOwn(this.#parts.surface.read());
    if (this.#isSaving || this.#isStopped) return;
    if (this.#state.name === 'waiting') this.keep();
    if (this.#timer !== undefined) return;
    if (this.#state.name === 'refused' || this.#ops(this.#parts.surface.read()).length > 0) this.#saveLater();
  }

  /** The editor's Undo or Redo has just changed it from `before`, with no regard for what others typed. */
  undone(before: Drawing): void {
    const { surface } = this.#parts;
    surface.show(this.#history.keepOthers(before, surface.read()));
    this.edited();
  }

  receive(version: number, changes: SceneChanges): Promise<void> {
    return this.#replica.receive(version, changes);
  }

  /** The server has this version. */
  reach(version: number): Promise<void> {
    return this.#replica.reach(version);
  }

  /** Records what is unsaved, and says whether there is any. */
  keep(): boolean {
    const mine = this.#parts.surface.read();
    const [base, sent] = [this.#base, this.#inDoubt ?? this.#sending];
    const isUnsaved = this.#ops(mine).length > 0;
    this.#parts.keep(
      isUnsaved
        ? { base: apartFrom(base, mine), mine: apartFrom(mine, base), sent: sent && apartFrom(sent, base) }
        : undefined,
    );
    return isUnsaved;
  }

  /** Makes one last try at saving, and no more. */
  stop(): void {
    this.#isStopped = true;
    if (this.keep()) void this.save();
    clearTimeout(this.#timer);
  }

  /** Starts a save, unless one is under way. */
  save(): Promise<void> {
    if (!this.#isSaving) this.#lastSave = this.#save();
    return this.#lastSave;
  }

  /** Saves what the editor shows now, which a save under way may lack. Resolves to whether the server has it. */
  async flush(): Promise<boolean> {
    this.#flushes++;
    await this.#lastSave;
    let saves = 0;
    do await this.save();
    while (this.#state.name === 'saving' && ++saves < SAVES_PER_FLUSH);
    this.#flushes--;
    return this.#state.name === 'saved';
  }

  async #save(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#isSaving = true;
    const wasStopped = this.#isStopped;
    try {
      await this.#saveOnce();
      this.#failures = 0;
      const isUnsaved = this.keep();
      this.#setState({ name: isUnsaved ? 'saving' : 'saved' });
      if (isUnsaved && !wasStopped) this.#saveLater();
    } catch (error) {
      this.keep();
      const isPassing = error instanceof ApiError && (error.isPassing || error.code === 'PATCH_CONFLICT');
      this.#setState(isPassing ? { name: 'waiting' } : { name: 'refused', error });
      if (isPassing && !this.#isStopped) this.#saveLater(2 ** ++this.#failures);
    } finally {
      this.#isSaving = false;
    }
  }

  #saveLater(factor = 1): void {
    if (this.#state.name === 'saved') this.#setState({ name: 'saving' });
    this.#timer ??= setTimeout(
      () => void this.save(),
      Math.min(MAX_RETRY_MS, (this.#parts.delayMs ?? 300) * factor),
    );
  }

  async #saveOnce(): Promise<void> {
    const { surface, server, images } = this.#parts;
    if (this.#failures > 0) await this.#replica.refresh();
    await images.upload(this.#replica.scene.files);
    // Whatever is sent while a newer version waits would only be refused.
    if (!this.#merge()) return;
    const sent = surface.read();
    const ops = this.#ops(sent);
    if (ops.length === 0) return;
    this.#sending = sent;
    try {
      const { sceneVersion } = await server.commit({
        ops: ops.map((op) => this.#withUnseen(op)),
        baseVersion: this.#baseVersion,
      });
      [this.#base, this.#baseVersion, this.#inDoubt] = [sent, sceneVersion, undefined];
    } catch (error) {
      if (error instanceof ApiError && error.isPassing) this.#inDoubt ??= sent;
      // The merge that follows settles a conflict, and the next save sends the result.
      if (!(error instanceof ApiError && error.code === 'PATCH_CONFLICT')) throw error;
      await this.#replica.refresh();
      if (this.#replica.scene.version === this.#baseVersion) throw error;
    } finally {
      this.#sending = undefined;
      this.#merge();
    }
    await this.#replica.reach(this.#baseVersion);
  }

  #ops(mine: Drawing): ScenePatchOp[] {
    return [
      ...this.#parts.images.ops(this.#replica.scene.files, this.#base, mine),
      ...diffDrawings(this.#base, mine),
    ];
  }

  /** Replacing every element must not remove those that the editor does not show. */
  #withUnseen(op: ScenePatchOp): ScenePatchOp {
    if (op.op !== 'replace_elements') return op;
    const seen = new Set(this.#parts.surface.viewOf(this.#merged).elements.map(({ id }) => id));
    const unseen = (this.#merged.elements as Drawing['elements']).filter(({ id }) => !seen.has(id));
    return { ...op, elements: [...op.elements, ...unseen] };
  }

  #mustWait(theirs: Drawing): boolean {
    const { surface } = this.#parts;
    if (this.#isStopped || this.#flushes > 0) return false;
    return surface.isDragging || this.#turns.mustWait(surface.openText, this.#base, surface.read(), theirs);
  }

  /** Brings the newest version into the editor. False if that has to wait for the user. */
  #merge(): boolean {
    const { scene } = this.#replica;
    clearTimeout(this.#mergeTimer);
    // While a patch is in flight, a new version may or may not include it, so merging waits for the answer.
    if (this.#sending || scene.version < this.#baseVersion || scene === this.#merged) return true;
    const { surface, images } = this.#parts;
    const theirs = surface.viewOf(scene);
    if (this.#mustWait(theirs) && diffDrawings(this.#base, theirs).length > 0) {
      this.#mergeTimer = setTimeout(() => this.#merge(), MERGE_RETRY_MS);
      return false;
    }
    const doubted = this.#inDoubt;
    if (doubted && diffDrawings(theirs, mergeDrawings(this.#base, doubted, theirs)).length === 0)
      this.#base = doubted;
    const mine = surface.read();
    const merged = mergeDrawings(this.#base, mine, theirs, doubted);
    this.#history.recordOthers(mine, merged);
    surface.show(merged);
    [this.#base, this.#baseVersion, this.#merged, this.#inDoubt] = [theirs, scene.version, scene, undefined];
    images.load(scene);
    this.edited();
    return true;
  }

  #setState(state: SaveState): void {
    this.#state = state;
    this.#parts.onState(state);
  }
}
