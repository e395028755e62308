import { hash, randomUUID } from 'node:crypto';
import {
  authorOf,
  SYNC,
  type SyncedPad,
  type SyncFailure,
  syncFailureOf,
  ToolError,
} from '@scratchwork/contracts';
import { now } from '../pads/clock.ts';
import { padLimit, uidsOf } from '../pads/eviction.ts';
import { newUid } from '../pads/ids.ts';
import { exceeds } from '../pads/limits.ts';
import type { Pad, PadHead } from '../pads/model.ts';
import { isLive } from '../pads/states.ts';
import { deletePads } from '../pads/trash.ts';
import { stampOf } from '../pads/writes.ts';
import type { Transaction } from '../store/pad-store.ts';
import { preparePad } from '../tools/create.ts';
import { type PadCall, padTool } from '../tools/pad-tool.ts';
import { changedMeanwhile, syncedPadOf } from './results.ts';
import { parseUpdate, prepareUpdate, type Write } from './updates.ts';

/**
 * A batch is one transaction. Each step throws before it changes anything, so that a failed step does not affect the
 * others.
 */
interface Batch {
  transaction: Transaction;
  /** The pads, in any state, that have the ids which this batch might give out. */
  holders: Map<string, PadHead[]>;
  /** Counts one more live pad, or throws. */
  admit: () => void;
}

interface Step {
  ids: string[];
  run: (batch: Batch) => Promise<PadHead>;
}

/**
 * Candidate ids for a file's pad: a readable one, and one unique to the path. Both depend only on the path, so two
 * clones cannot each create a pad for the same file.
 */
function idsFor(path: string): string[] {
  const words = path
    .replace(/\.\w+$/, '')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase();
  const slug = (words.match(/[a-z\d]+/g) ?? []).join('-').slice(-100).replace(/^-/, '');
  return [...(slug ? [slug] : []), `${slug || 'note'}-${hash('sha256', path).slice(0, 8)}`];
}

async function creation(write: Write, call: PadCall): Promise<Step> {
  const { path } = write;
  const ids = idsFor(path);
  const build = await preparePad('', parseUpdate(write), call);
  const run: Step['run'] = async ({ transaction, holders, admit }) => {
    if (ids.some((id) => holders.get(id)?.some((other) => isLive(other) && other.path === path)))
      throw changedMeanwhile();
    const { pad } = build(newUid(), stampOf(call.caller, now()));
    const head = { ...pad.head, id: ids.find((id) => !holders.has(id)) ?? randomUUID(), path };
    admit();
    await transaction.put({ ...pad, head });
    holders.set(head.id, [head]);
    return head;
  };
  return { ids, run };
}

function assertAt(pad: Pad | undefined, version: number): asserts pad is Pad {
  if (pad?.head.version !== version) throw changedMeanwhile();
}

async function change(
  write: Write,
  { uid, version }: NonNullable<Write['pad']>,
  call: PadCall,
): Promise<Step> {
  const seen = await call.store.pad(uid);
  assertAt(seen, version);
  const edit = await prepareUpdate(seen, parseUpdate(write), call);
  const run: Step['run'] = async ({ transaction, holders, admit }) => {
    const locked = await transaction.pad(uid);
    assertAt(locked, version);
    const stamp = stampOf(call.caller, now());
    const { pad, revisions } = edit(locked, stamp);
    let head = { ...pad.head, path: write.path };
    if (!isLive(head)) {
      admit();
      const isTaken = holders.get(head.id)?.some(isLive);
      const naming = isTaken ? { id: randomUUID(), namedAt: stamp.at } : {};
      const labels = { ...naming, trashed: undefined, evictedAt: undefined, accessedAt: stamp.at };
      await transaction.relabel([uid], labels);
      head = { ...head, ...labels, arrived: { at: stamp.at, author: stamp.author } };
      holders.set(head.id, [head]);
    }
    await transaction.put({ ...pad, head }, call.settings.history_age > 0 ? revisions : []);
    return head;
  };
  return { ids: [seen.head.id], run };
}

export const writePads = padTool(SYNC.writePads.operation, async ({ writes }, call) => {
  const steps = await Promise.all(
    writes.map((write) =>
      (write.pad ? change(write, write.pad, call) : creation(write, call)).catch(syncFailureOf),
    ),
  );
  return call.store.transact({ space: true }, async (transaction) => {
    call.signal.throwIfAborted();
    const limit = padLimit(call);
    let size = await transaction.count({ state: 'live' });
    const admit = (): void => {
      if (exceeds(size + 1, limit))
        throw new ToolError('CAPACITY_LIMIT_REACHED', `The space holds its limit of ${limit} pads.`);
      size++;
    };
    const ids = steps.flatMap((step) => ('ids' in step ? step.ids : []));
    const holders = Map.groupBy(await transaction.heads({ state: 'any', ids }), ({ id }) => id);
    const results: (SyncedPad | SyncFailure)[] = [];
    for (const step of steps)
      results.push(
        'run' in step
          ? await step.run({ transaction, holders, admit }).then(syncedPadOf, syncFailureOf)
          : step,
      );
    return { results };
  });
});

export const trashPads = padTool(SYNC.trashPads.operation, ({ pads }, { store, caller, settings }) =>
  store.transact({ space: true }, async (transaction) => {
    const doomed: PadHead[] = [];
    for (const [uid, version] of new Map(pads.map((pad) => [pad.uid, pad.version]))) {
      const head = (await transaction.pad(uid))?.head;
      if (head?.version === version && !head.trashed) doomed.push(head);
    }
    await deletePads(transaction, doomed, { author: authorOf(caller) }, settings);
    return { trashed: uidsOf(doomed) };
  }),
);
