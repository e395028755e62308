import { dirname } from 'node:path';
import type { Settings } from '@scratchwork/contracts';
import { type Archivist, type SpaceFolders, syncPath } from '@scratchwork/service-kit';
import { Authorship } from '../authorship/authorship.ts';
import type { RecordStores } from '../authorship/record-store.ts';
import { LocalFiles } from '../files/local.ts';
import { filesIn, storedWorkspace } from '../workspace.ts';
import { exportFiles } from './export.ts';
import { importFiles } from './import.ts';

function caveatsOf({ notebook_dir, jupyter_url, jupyter_servers_file }: Settings): string[] {
  const elsewhere = [
    notebook_dir && '--notebook-dir',
    jupyter_url && '--jupyter-url',
    jupyter_servers_file && '--jupyter-servers-file',
  ];
  return elsewhere.flatMap((flag) =>
    flag
      ? `The files that ${flag} serves lie outside the storage directory, and no archive covers them.`
      : [],
  );
}

export function fileArchivist(
  folders: SpaceFolders,
  stores: RecordStores,
  settings: Settings,
): Archivist<'notebooks'> {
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
    export: async (owner, emit) => exportFiles(filesIn(folderOf(owner)), await authorshipOf(owner), emit),
    async import(owner, records) {
      const { folder } = await storedWorkspace(folderOf(owner), settings);
      for (const path of [dirname(folder), folders.root]) await syncPath(path);
      await importFiles(folder, await authorshipOf(owner), records);
    },
  };
}
