import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import { exchangedKey, type Logger, sha256, syncPath } from '@scratchwork/service-kit';
import { LanceStore } from '../lance/store.ts';
import type { PadHead } from '../pads/model.ts';
import { isLive } from '../pads/states.ts';
import { Space, type SpaceEnvironment } from '../space.ts';
import type { Spaces } from '../spaces.ts';
import { exportSpace, type PadRecord } from './export.ts';
import { importSpace } from './import.ts';

const idBeside = ({ id, uid }: PadHead): string => `${id.slice(0, 100)}-moved-${uid.toString(36)}`;

/**
 * Chooses the head under which a pad is copied into the target, so that it overwrites nothing. If both stores have the
 * pad and the copies differ, both are kept, and the one that was changed last keeps the id.
 */
async function headBeside(original: PadHead, { store }: Space): Promise<PadHead> {
  const { uid, version, updatedAt } = original;
  const [twin] = await store.heads({ state: 'any', uids: [uid] });
  if (twin?.version === version && twin.updatedAt === updatedAt) return original;
  // The new uid is a hash and not random, so that a move that resumes after a crash finds the copy that it made.
  const head = twin
    ? { ...original, uid: sha256(`${uid} ${version} ${updatedAt}`).readUIntBE(0, 6) }
    : original;
  const [namesake] = isLive(head) ? await store.heads({ state: 'live', id: head.id }) : [];
  if (!namesake || namesake.uid === head.uid) return head;
  if (namesake.uid !== uid || namesake.updatedAt > updatedAt) return { ...head, id: idBeside(head) };
  await store.transact({ space: true }, (transaction) =>
    transaction.relabel([uid], { id: idBeside(namesake) }),
  );
  return head;
}

async function* besideExisting(
  records: AsyncIterable<PadRecord>,
  target: Space,
  log: Logger,
): AsyncGenerator<PadRecord> {
  for await (const record of records) {
    if (record.type === 'pad') {
      const { id } = record.head;
      record.head = await headBeside(record.head, target);
      if (record.head.id !== id)
        log.warn({ tenant_key: target.key, scratch_id: id, new_id: record.head.id }, 'storage.pad_renamed');
    }
    yield record;
  }
}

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
    const [defaultOwner, keys] = [await source.defaultOwner(), await source.keys()];
    log.info({ spaces: keys.length }, 'storage.moving_to_postgres');
    if (defaultOwner !== undefined) await target.store.setDefaultOwner(defaultOwner);
    // What was stored before auth came on keeps its key, and so goes to the target's default owner.
    const targetDefaultOwner = defaultOwner === undefined ? undefined : await target.store.defaultOwner();
    for (const key of keys) {
      await using resources = new AsyncDisposableStack();
      const store = resources.adopt(await source.open(key), (opened) => opened.close());
      const index = resources.adopt(await store.openIndex(), (opened) => opened.close());
      const records = exportSpace(new Space(key, store, environment), index);
      await target.withKey(exchangedKey(exchangedKey(key, defaultOwner), targetDefaultOwner), (space) =>
        importSpace(space, besideExisting(records, space, log)),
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
