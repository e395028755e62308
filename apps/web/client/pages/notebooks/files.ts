import { listDataFiles, listNotebooks, type OutputOf, readDataFile } from '@scratchwork/contracts';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { ApiError } from '../../api/http.ts';
import { useSpace } from '../../api/space.ts';
import { callTool } from '../../api/tools.ts';
import { withQuery } from '../../ui/use-search-params.ts';

export type NotebookListing = OutputOf<typeof listNotebooks>['notebooks'][number];
export type FileListing = OutputOf<typeof listDataFiles>['files'][number];

export interface Listing<Item> {
  items: Item[];
  /** There were more than `MOST_PAGES` hold. */
  isCut: boolean;
}

const MOST_PAGES = 10;
const REFRESH_MS = 15_000;

export const encodePath = (path: string): string =>
  path.toWellFormed().split('/').map(encodeURIComponent).join('/');
export const fileAddress = (spaceId: string, path: string): string =>
  withQuery(`/api/files/${encodePath(path)}`, { workspace: spaceId });
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));
export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
export const isNotebook = (path: string): boolean => /\.ipynb$/i.test(path);

/** The browser streams it to disk, however large it is. */
export function downloadFile(spaceId: string, path: string): void {
  Object.assign(document.createElement('a'), {
    href: fileAddress(spaceId, path),
    download: nameOf(path),
  }).click();
}

export async function fileExists(spaceId: string, path: string): Promise<boolean> {
  try {
    await callTool(spaceId, readDataFile, { path, encoding: 'base64', limit: 1 });
    return true;
  } catch (error) {
    if (error instanceof ApiError && error.code === 'NOT_FOUND') return false;
    throw error;
  }
}

async function gather<Item>(
  readPage: (cursor: string | undefined) => Promise<[Item[], string | undefined]>,
): Promise<Listing<Item>> {
  const items: Item[] = [];
  let cursor: string | undefined;
  for (let pages = 0; pages === 0 || (cursor && pages < MOST_PAGES); pages++) {
    const [page, next] = await readPage(cursor);
    items.push(...page);
    cursor = next;
  }
  return { items, isCut: cursor !== undefined };
}

export function useNotebooks(): UseQueryResult<Listing<NotebookListing>> {
  const spaceId = useSpace().id;
  return useQuery({
    queryKey: ['notebooks', spaceId],
    queryFn: ({ signal }) =>
      gather(async (cursor) => {
        const { notebooks, next_cursor } = await callTool(
          spaceId,
          listNotebooks,
          { recursive: true, cursor },
          signal,
        );
        return [notebooks, next_cursor];
      }),
    refetchInterval: REFRESH_MS,
  });
}

export function useFolder(folder: string): UseQueryResult<Listing<FileListing>> {
  const spaceId = useSpace().id;
  return useQuery({
    queryKey: ['folder', spaceId, folder],
    queryFn: ({ signal }) =>
      gather(async (cursor) => {
        const { files, next_cursor } = await callTool(
          spaceId,
          listDataFiles,
          { directory: folder || '.', cursor },
          signal,
        );
        return [files, next_cursor];
      }),
    refetchInterval: REFRESH_MS,
  });
}
