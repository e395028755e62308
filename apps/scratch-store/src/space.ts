import { isWorkspaceKey, type ServiceEnvironment } from '@scratchwork/service-kit';
import { PadTurns } from './pad-turns.ts';
import { Indexer } from './search/indexer.ts';
import type { ModelLink } from './search/model-link.ts';
import { Searcher } from './search/searcher.ts';
import { History } from './store/history.ts';
import type { SpaceStore } from './store/pad-store.ts';
import type { SearchIndex } from './store/search-index.ts';
import { Texts } from './store/texts.ts';
import type { Tuning } from './tuning.ts';

export interface SpaceEnvironment extends ServiceEnvironment {
  link: ModelLink;
  tuning: Tuning;
}

export interface Search {
  index: SearchIndex;
  indexer: Indexer;
  searcher: Searcher;
}

/** Everything of one space's that is open in this process, whichever engine keeps it. */
export class Space {
  readonly key: string;
  readonly store: SpaceStore;
  readonly turns: PadTurns;
  readonly texts: Texts;
  readonly history: History;
  /**
   * The tenant who owns this space, if it is personal. Unknown until they call, since the key is only a hash of the
   * name.
   */
  tenant: string | undefined;
  readonly #environment: SpaceEnvironment;
  #search: Promise<Search> | undefined;
  #indexer: Indexer | undefined;

  constructor(key: string, store: SpaceStore, environment: SpaceEnvironment) {
    this.key = key;
    this.store = store;
    this.turns = new PadTurns(store);
    this.texts = new Texts(store, environment.tuning.inlineCharacters);
    this.history = new History(store, environment.settings.history_age);
    this.#environment = environment;
  }

  get isWorkspace(): boolean {
    return isWorkspaceKey(this.key);
  }

  get isIndexed(): boolean {
    return this.#environment.settings.enable_semantic_search;
  }

  get isIndexing(): boolean {
    return this.#indexer?.isBusy ?? false;
  }

  search(): Promise<Search> {
    this.#search ??= this.#openSearch().catch((error: unknown) => {
      this.#search = undefined;
      throw error;
    });
    return this.#search;
  }

  /** Has the index catch up in the background. It never rejects, and no read or write waits for it. */
  async indexSoon(): Promise<void> {
    if (!this.isIndexed) return;
    await this.search().then(
      ({ indexer }) => indexer.schedule(),
      (error: unknown) =>
        this.#environment.log.warn({ err: error, tenant_key: this.key }, 'search.open_failed'),
    );
  }

  /** Erases all that is dead, in the pads and in their index. */
  async eraseDead(): Promise<void> {
    await this.store.tidy('thorough');
    if (!this.isIndexed) return;
    const { index, indexer } = await this.search();
    for (const { uid, cellCount } of await index.stalePads({}))
      if (cellCount === undefined) await indexer.catchUp(uid);
    await index.tidy(true);
  }

  async close(): Promise<void> {
    const search = await this.#search?.catch(() => undefined);
    await search?.indexer.close();
    await Promise.allSettled([search?.index.close(), this.store.close()]);
  }

  async #openSearch(): Promise<Search> {
    const { store } = this;
    const { link, log } = this.#environment;
    const index = await store.openIndex();
    const indexer = new Indexer({ store, index, link, log });
    this.#indexer = indexer;
    return { index, indexer, searcher: new Searcher({ pads: store, index, indexer, link }) };
  }
}
