import { dirname, join } from 'node:path';
import type { Settings } from '@scratchwork/contracts';
import { type Archivist, syncPath, type TenantFolders } from '@scratchwork/service-kit';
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

export function fileArchivist(folders: TenantFolders, settings: Settings): Archivist<'notebooks'> {
  const folderOf = (owner: string): string => join(folders.root, folders.exchanged(owner));
  return {
    survey: async () => ({
      heir: folders.heir,
      owners: (await folders.keys()).map((key) => folders.exchanged(key)),
      caveats: caveatsOf(settings),
    }),
    export: (owner, emit) => exportFiles(filesIn(folderOf(owner)), emit),
    async import(owner, records) {
      const { folder } = await storedWorkspace(folderOf(owner), settings);
      for (const path of [dirname(folder), folders.root]) await syncPath(path);
      await importFiles(folder, records);
    },
  };
}
