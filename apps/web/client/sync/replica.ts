import type { SceneChanges, SceneRecord } from '@scratchwork/contracts';
import { type Scene, withChanges } from '@scratchwork/scene';

export type StoredScene = Pick<SceneRecord, 'elements' | 'appState' | 'files' | 'version'>;

/** The scene's next version. */
function advance(scene: StoredScene, changes: SceneChanges): StoredScene {
  return { ...withChanges(scene as Scene, [changes]), version: scene.version + 1 };
}

/** A copy of the server's scene, which takes each version once and in order, and is fetched anew after a gap. */
export class Replica {
  scene: StoredScene;
  readonly #fetch: () => Promise<StoredScene>;
  readonly #onChange: () => void;
  /** Versions that came before their turn. */
  readonly #early = new Map<number, SceneChanges>();
  #fetching: Promise<void> | undefined;

  constructor(scene: StoredScene, fetch: () => Promise<StoredScene>, onChange: () => void) {
    this.scene = scene;
    this.#fetch = fetch;
    this.#onChange = onChange;
  }

  receive(version: number, changes: SceneChanges): Promise<void> {
    this.#early.set(version, changes);
    this.#moveTo(this.scene);
    return this.reach(version);
  }

  /** Resolves once the copy has that version, which the server is known to have. */
  async reach(version: number): Promise<void> {
    // A fetch under way may have started before that version was made.
    if (this.scene.version < version) await this.#fetching;
    if (this.scene.version < version) await this.refresh();
  }

  refresh(): Promise<void> {
    this.#fetching ??= this.#fetch()
      .then((scene) => this.#moveTo(scene.version > this.scene.version ? scene : this.scene))
      .finally(() => {
        this.#fetching = undefined;
      });
    return this.#fetching;
  }

  #moveTo(start: StoredScene): void {
    let scene = start;
    for (let next = this.#early.get(scene.version + 1); next; next = this.#early.get(scene.version + 1)) {
      scene = advance(scene, next);
    }
    for (const version of this.#early.keys()) if (version <= scene.version) this.#early.delete(version);
    if (scene === this.scene) return;
    this.scene = scene;
    this.#onChange();
  }
}
