import { type Settings, ToolError } from '@scratchwork/contracts';
import { firstIdentity } from '@scratchwork/gateway/tokens';
import { FIRST_SPACE, type LoadedSettings, loadSettings, tenantDigest } from '@scratchwork/service-kit';
import { claimInstall, releaseInstall } from '../backup/claim.ts';
import { isFolder, openInput } from '../backup/files.ts';
import { defaultOwnerIn, Install, type Survey, warn } from '../backup/install.ts';
import { type RestoreSource, verifyArchive } from '../backup/reader.ts';
import { isData } from '../backup/tally.ts';
import { type CommandLine, usageError } from '../command-line.ts';

async function expectEmpty(install: Install, { stores }: RestoreSource): Promise<void> {
  const hint = stores.includes('workspaces')
    ? 'Nothing was changed. Restore into a new storage directory, Redis and database.'
    : 'Nothing was changed. Restore the folder before anyone creates a pad.';
  for (const { store, address, owners } of await install.survey()) {
    if (!stores.includes(store)) continue;
    for (const owner of owners) {
      for await (const record of install.read({ store, owner }, address)) {
        if (isData(record))
          throw new ToolError('CONFLICT', `This install is not empty: it has ${store}.`, { hint });
      }
    }
  }
}

/**
 * Gives every store its default owner before any data arrives. An adoption afterwards would hand the default
 * tenant's empty folders to someone whose own had just been restored, or look for them on the wrong runner.
 */
async function settleDefaultOwner(
  install: Install,
  settings: Settings,
  named: string | undefined,
): Promise<Survey[]> {
  const defaultOwner = firstIdentity(settings) ?? (named && { principal: named, tenant: named });
  if (defaultOwner) await install.adopt(defaultOwner);
  return install.survey();
}

async function fill(install: Install, source: RestoreSource, surveys: readonly Survey[]): Promise<void> {
  // If scene-ops had not been called since auth came on, the default user's workspaces are still owed to this default owner.
  const otherDefaultOwner = source.defaultOwner === defaultOwnerIn(surveys) ? undefined : source.defaultOwner;
  for (const { store, owner, open } of source.parts) {
    const defaultOwner = defaultOwnerIn(surveys.filter((survey) => survey.store === store));
    const isInherited = source.defaultOwner === undefined && owner === FIRST_SPACE;
    await install.write(
      {
        store,
        owner: isInherited && defaultOwner !== undefined ? tenantDigest(defaultOwner) : owner,
        defaultOwner: otherDefaultOwner,
      },
      open,
    );
  }
}

async function restore(source: RestoreSource, loaded: LoadedSettings): Promise<void> {
  await using install = new Install(loaded);
  // No claim is taken unless every process answers.
  const filled = (await install.survey()).filter(({ store }) => source.stores.includes(store));
  warn([...filled.flatMap(({ caveats }) => caveats), ...source.warnings]);
  if ((await claimInstall(install, source.id, () => expectEmpty(install, source))) === 'resumed')
    console.error('Finishing the restore that was begun.');
  let surveys: Survey[];
  try {
    surveys = await settleDefaultOwner(
      install,
      loaded.settings,
      defaultOwnerIn(await install.survey()) ?? source.defaultOwner,
    );
    await fill(install, source, surveys);
    await releaseInstall(install, source.id);
  } catch (error) {
    console.error('The restore is not complete. To finish it, run the same command again.');
    throw error;
  }
  console.error(`Restored ${source.summary}.`);
  const defaultOwner = defaultOwnerIn(surveys);
  if (source.defaultOwner !== undefined)
    console.error(
      'Tokens are not in a backup. Users reach their data with tokens for the same names as before.',
    );
  else if (defaultOwner !== undefined)
    console.error(`What was stored with auth off now belongs to the tenant ${defaultOwner}.`);
}

export async function run(line: CommandLine): Promise<number> {
  const [path] = line.positionals;
  if (!path) throw usageError('Expected restore FILE, or - for stdin.');
  const loaded = loadSettings({ flags: line.flags, env: process.env });
  if (await isFolder(path)) {
    // Only this needs LanceDB, which is slow to load.
    const { verifyBucket } = await import('../backup/bucket.ts');
    await restore(await verifyBucket(path), loaded);
  } else {
    await using file = await openInput(path);
    await restore(await verifyArchive(file), loaded);
  }
  return 0;
}
