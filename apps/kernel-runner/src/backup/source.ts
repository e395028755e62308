import { dirname } from 'node:path';
import type { RecordOf, Settings } from '@scratchwork/contracts';
import { type BackupSource, type SpaceFolders, syncPath } from '@scratchwork/service-kit';
import { Authorship } from '../authorship/authorship.ts';
import type { RecordStores } from '../authorship/record-store.ts';
import { Directory } from '../files/directory.ts';
import { LocalFiles } from '../files/local.ts';
import { filesIn, storedFolder } from '../local-folder.ts';
import { packagesIn, readPackageList, writePackageList } from '../packages/package-list.ts';
import { readRequirement } from '../packages/requirement.ts';
import { emitKept, withoutKept } from '../trash/records.ts';
import type { Trashes } from '../trash/trashes.ts';
import { exportFiles } from './export.ts';
import { importFiles } from './import.ts';

function caveatsOf({ notebook_dir, jupyter_url, jupyter_servers_file, jupyterhub_url }: Settings): string[] {
  const elsewhere = [
    notebook_dir && '--notebook-dir',
    jupyter_url && '--jupyter-url',
    jupyter_servers_file && '--jupyter-servers-file',
    jupyterhub_url && '--jupyterhub-url',
  ];
  return elsewhere.flatMap((flag) =>
    flag
      ? `The files that ${flag} serves lie outside the storage directory, and no archive covers them.`
      : [],
  );
}

/** Only the list is restored. The packages are installed again when the space's first kernel starts. */
async function* withoutPackages(
  records: AsyncIterable<RecordOf<'notebooks'>>,
  folder: string,
): AsyncGenerator<RecordOf<'notebooks'>> {
  for await (const record of records) {
    if (record.type !== 'packages') yield record;
    else if (readPackageList(folder).requirements.length === 0)
      await writePackageList(folder, {
        requirements: record.requirements.map(readRequirement),
        pins: record.pins.map(readRequirement),
        bytes: 0,
      });
  }
}

export function fileBackupSource(
  folders: SpaceFolders,
  stores: RecordStores,
  trashes: Trashes,
  settings: Settings,
): BackupSource<'notebooks'> {
  const folderOf = (owner: string): string => folders.folderOf(owner);
  const authorshipOf = async (owner: string): Promise<Authorship> =>
    new Authorship(
      await stores.of(folderOf(owner)),
      new LocalFiles(filesIn(folderOf(owner)), undefined, undefined),
    );
  return {
    survey: async () => ({
      owners: await folders.keys(),
      caveats: caveatsOf(settings),
    }),
    async export(owner, emit) {
      const { requirements, pins } = readPackageList(packagesIn(folderOf(owner)));
      if (requirements.length > 0) await emit({ type: 'packages', requirements, pins });
      const trash = await trashes.of(folderOf(owner));
      // Export the trash both before and after the files, so that nothing restored or deleted during the walk is
      // missed.
      const before = new Set(trash.all());
      for (const entry of before) await emitKept(trash, entry, emit);
      await exportFiles(filesIn(folderOf(owner)), await authorshipOf(owner), emit);
      for (const entry of trash.all()) if (!before.has(entry)) await emitKept(trash, entry, emit);
    },
    async import(owner, records) {
      const folder = await storedFolder(folderOf(owner), settings);
      for (const path of [dirname(folder.path), folders.root]) await syncPath(path);
      const [authorship, trash] = [await authorshipOf(owner), await trashes.of(folderOf(owner))];
      await using root = await Directory.open(folder.path);
      const live = withoutKept(withoutPackages(records, packagesIn(folderOf(owner))), (kept, content) =>
        trash.adopt(kept, content),
      );
      await importFiles(root, folder.owner, live, (path, author) => authorship.recordWhole(path, author));
    },
  };
}
