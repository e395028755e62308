import { DEFAULT_TENANT, type Settings, ToolError } from '@scratchwork/contracts';
import { firstIdentity } from '@scratchwork/gateway/tokens';
import { loadSettings, tenantDigest } from '@scratchwork/service-kit';
import { openInput } from '../backup/files.ts';
import { heirIn, Install, type Survey, warn } from '../backup/install.ts';
import { type Archive, verifyArchive } from '../backup/reader.ts';
import { isData } from '../backup/tally.ts';
import { type CommandLine, usageError } from '../command-line.ts';

async function expectEmpty(install: Install, surveys: readonly Survey[], hint: string): Promise<void> {
  for (const { store, address, owners } of surveys) {
    for (const owner of owners) {
      for await (const record of install.read({ store, owner }, address)) {
        if (isData(record))
          throw new ToolError('CONFLICT', `This install is not empty: it has ${store}.`, { hint });
      }
    }
  }
}

/**
 * Gives every store its heir before any data arrives. An adoption afterwards would hand the default
 * tenant's empty folders to someone whose own had just been restored, or look for them on the wrong runner.
 */
async function settleHeir(
  install: Install,
  settings: Settings,
  named: string | undefined,
): Promise<Survey[]> {
  const heir = firstIdentity(settings) ?? (named && { principal: named, tenant: named });
  if (heir) await install.adopt(heir);
  return install.survey();
}

async function fill(
  install: Install,
  { manifest, parts }: Archive,
  surveys: readonly Survey[],
): Promise<void> {
  // If scene-ops had not been called since auth came on, the default user's workspaces are still owed to this heir.
  const otherHeir = manifest.heir === heirIn(surveys) ? undefined : manifest.heir;
  for (const { store, owner, open } of parts) {
    const heir = heirIn(surveys.filter((survey) => survey.store === store));
    const isInherited = manifest.heir === undefined && owner === tenantDigest(DEFAULT_TENANT);
    await install.write(
      { store, owner: isInherited && heir !== undefined ? tenantDigest(heir) : owner, heir: otherHeir },
      open,
    );
  }
}

export async function run(line: CommandLine): Promise<number> {
  const [path] = line.positionals;
  if (!path) throw usageError('Expected restore FILE, or - for stdin.');
  const loaded = loadSettings({ flags: line.flags, env: process.env });
  await using file = await openInput(path);
  const archive = await verifyArchive(file);
  await using install = new Install(loaded);
  const [before, underWay] = await Promise.all([install.survey(), install.restoreUnderWay()]);
  warn([...before.flatMap(({ caveats }) => caveats), ...archive.tally.warnings]);
  if (underWay === archive.id) console.error('Finishing the restore that was interrupted.');
  else {
    const hint = underWay
      ? 'The restore of another archive was interrupted here. Finish it with that one, or start with empty storage.'
      : 'Nothing was changed. Restore into a new storage directory, bucket prefix, Redis and database.';
    await expectEmpty(install, before, hint);
  }
  const surveys = await settleHeir(install, loaded.settings, heirIn(before) ?? archive.manifest.heir);
  await install.restoreUnderWay(archive.id);
  try {
    await fill(install, archive, surveys);
    await install.restoreUnderWay(null);
  } catch (error) {
    console.error('The restore is not complete. To finish it, run the same command again.');
    throw error;
  }
  console.error(`Restored ${archive.tally.summary}, as of ${archive.manifest.createdAt}.`);
  const heir = heirIn(surveys);
  if (archive.manifest.heir !== undefined)
    console.error(
      'Tokens are not in a backup. Users reach their data with tokens for the same names as before.',
    );
  else if (heir !== undefined)
    console.error(`What was stored with auth off now belongs to the tenant ${heir}.`);
  return 0;
}
