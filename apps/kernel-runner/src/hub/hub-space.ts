import { randomUUID } from 'node:crypto';
import type { RecordStore } from '../authorship/record-store.ts';
import { ContentsApi } from '../files/contents-api.ts';
import { errorCode } from '../files/directory.ts';
import type { Host } from '../jupyter/launch.ts';
import type { Hub } from './hub.ts';
import { HubServer } from './hub-server.ts';
import { copyStoredFiles, hasStoredFiles, recordHubUser } from './stored-files.ts';

export interface HubAccount {
  hub: Hub;
  user: string;
}

/**
 * Whether the server lists hidden files. It does not report its settings, so this writes a file that both
 * `allow_hidden` and `hide_globs` would hide.
 */
async function listsHiddenFiles(files: ContentsApi): Promise<boolean> {
  const probe = `.scratchwork-${randomUUID()}~`;
  try {
    await files.write(probe, Buffer.alloc(0));
  } catch (error) {
    if (['INVALID_PATH', 'NOT_FOUND'].includes(errorCode(error) ?? '')) return false;
    throw error;
  }
  try {
    return (await files.list('.', (name) => name === probe)).length > 0;
  } finally {
    await files.remove(probe, false);
  }
}

/** The server and the files of a space that is on JupyterHub. Nothing is started until one of them is used. */
export function openOnHub(
  { settings, log }: Host,
  { hub, user }: HubAccount,
  spaceFolder: string,
  records: RecordStore,
): { server: HubServer; contents: ContentsApi } {
  let listsEverything: Promise<boolean> | undefined;
  const server = new HubServer({
    hub,
    user,
    log,
    maxOutputBytes: settings.max_output_bytes,
    async prepare(client, report) {
      listsEverything = undefined;
      if (hasStoredFiles(spaceFolder)) {
        report("Copying this space's files to JupyterHub, once only.");
        await copyStoredFiles(spaceFolder, new ContentsApi(client), records);
        log.info({ hub_user: user }, 'jupyterhub.files_copied');
      }
      await recordHubUser(spaceFolder, user);
    },
  });
  const contents: ContentsApi = new ContentsApi(server, () => {
    listsEverything ??= listsHiddenFiles(contents).catch((error: unknown) => {
      listsEverything = undefined;
      throw error;
    });
    return listsEverything;
  });
  return { server, contents };
}
