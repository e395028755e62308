import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import { exchangedKey, syncPath } from '@scratchwork/service-kit';
import { LanceStore } from '../lance/store.ts';
import { Space, type SpaceEnvironment } from '../space.ts';
import type { Spaces } from '../spaces.ts';
import { exportSpace } from './export.ts';
import { importSpace } from './import.ts';

/**
 * Copies the LanceDB pads under `root` into another store, as backup records, and then sets the folder aside.
 * Until that last step, the next start takes the move up again.
 */
export async function movePads(root: string, target: Spaces, environment: SpaceEnvironment): Promise<void> {
  const { log, tuning } = environment;
  // Replicas that share the folder wait for the one that moves it.
  const source = await LanceStore.openOnceFree(root, environment, tuning);
  if (!source) return;
  try {
    const [heir, keys] = [await source.heir(), await source.keys()];
    log.info({ spaces: keys.length }, 'storage.moving_to_postgres');
    if (heir !== undefined) await target.store.nameHeir(heir);
    // What was stored before auth came on keeps its key, and so goes to the target's heir.
    const targetHeir = heir === undefined ? undefined : await target.store.heir();
    for (const key of keys) {
      await using resources = new AsyncDisposableStack();
      const store = resources.adopt(await source.open(key), (opened) => opened.close());
      const index = resources.adopt(await store.openIndex(), (opened) => opened.close());
      const records = exportSpace(new Space(key, store, environment), index);
      await target.withKey(exchangedKey(exchangedKey(key, heir), targetHeir), (space) =>
        importSpace(space, records, 'rename'),
      );
      log.info({ tenant_key: key, scratchpad_count: store.state.totals.pads }, 'storage.space_moved');
    }
    let aside = `${root}.moved`;
    for (let number = 2; existsSync(aside); number++) aside = `${root}.moved-${number}`;
    await rename(root, aside);
    await syncPath(dirname(root));
    log.info({ old_files: aside }, 'storage.moved_to_postgres');
  } finally {
    await source.close();
  }
}
