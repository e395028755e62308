import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { ToolError } from '@scratchwork/contracts';
import type { ServiceEnvironment } from '@scratchwork/service-kit';
import { TableFolder } from '../lance/table-folder.ts';
import type { Bucket } from '../s3/bucket.ts';
import { Mirror } from '../s3/mirror.ts';
import { ObjectBodies } from '../s3/object-bodies.ts';
import { ObjectJournal } from '../s3/object-journal.ts';
import type { IndexCopy } from '../search/indexing/ledger.ts';
import { PadStore } from '../storage/pad-store.ts';
import type { Tuning } from '../storage/tuning.ts';
import { Tenant } from '../tenants.ts';

/** A tenant as one shard has it, from its claim until it is fenced or closed. */
export interface Tenure {
  tenant: Tenant;
  journal: ObjectJournal;
  close(): Promise<void>;
}

interface TenureOptions {
  key: string;
  objects: Bucket;
  /** A new folder for the working copy. */
  path: string;
  mayClaim: () => boolean;
  environment: ServiceEnvironment;
  tuning: Tuning;
}

function indexCopy({ objects, path, environment, tuning }: TenureOptions, journal: ObjectJournal): IndexCopy {
  const folder = join(path, 'search');
  const mirror = new Mirror('search', folder, objects, journal);
  return {
    delayMs: tuning.s3IndexMilliseconds,
    save: () => mirror.save(),
    restore: () =>
      mirror.restore().catch(async (error: unknown) => {
        if (error instanceof ToolError) throw error;
        environment.log.warn({ err: error }, 'search.index_damaged');
        await rm(folder, { recursive: true, force: true });
      }),
  };
}

export async function openTenure(options: TenureOptions): Promise<Tenure> {
  const { key, objects, path, mayClaim, environment, tuning } = options;
  const { settings, log } = environment;
  const removeCopy = (): Promise<void> => rm(path, { recursive: true, force: true });
  const journal = await ObjectJournal.claim(objects.within('journal'), mayClaim, log);
  try {
    const base = new Mirror('base', join(path, 'base.lance'), objects, journal);
    await base.restore();
    const store = await PadStore.open({
      medium: {
        folder: await TableFolder.open(path, log),
        journal,
        bodies: new ObjectBodies(objects.within('bodies'), journal),
        saveBase: () => base.save(),
      },
      historyAge: settings.history_age,
      tuning: { ...tuning, logCommits: tuning.s3LogCommits, idleMilliseconds: tuning.s3IdleMilliseconds },
      log,
    });
    const tenant = new Tenant(key, path, store, environment, indexCopy(options, journal));
    const close = async (): Promise<void> => {
      // Calls that were let in may still be reading.
      await store.settled();
      await tenant.close();
      journal.end();
      await removeCopy();
    };
    return { tenant, journal, close };
  } catch (error) {
    await removeCopy();
    throw error;
  }
}
