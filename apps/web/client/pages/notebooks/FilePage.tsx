import { kindOfPath, type OutputOf, readDataFile } from '@scratchwork/contracts';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useMemo } from 'react';
import { hasCode, send } from '../../api/http.ts';
import { useSpace } from '../../api/space.ts';
import { callTool } from '../../api/tools.ts';
import { Missing } from '../../items/Missing.tsx';
import { fromBase64 } from '../../ui/download.ts';
import { fileSize } from '../../ui/format.ts';
import { Page } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useByAuthor } from '../authors.ts';
import { folderLink } from '../links.ts';
import { FileActions } from './FileActions.tsx';
import { FolderList } from './FileLists.tsx';
import { FilePreview, isShownWhole, PREVIEW_BYTES } from './FilePreview.tsx';
import { fileAddress, folderOf, nameOf } from './files.ts';

const MOST_WHOLE_BYTES = 60_000_000;

type Start = OutputOf<typeof readDataFile>;

function Preview({ start: { path, content, size, revision } }: { start: Start }): ReactElement {
  const spaceId = useSpace().id;
  const start = useMemo(() => fromBase64(content), [content]);
  const needsRest = isShownWhole(path) && start.length < size && size <= MOST_WHOLE_BYTES;
  const whole = useQuery({
    queryKey: ['whole file', spaceId, path, revision, size],
    queryFn: async ({ signal }) =>
      new Uint8Array(await (await send('GET', fileAddress(spaceId, path), { signal })).arrayBuffer()),
    enabled: needsRest,
    staleTime: 'static',
    gcTime: 0,
  });
  const file = { name: nameOf(path), place: { spaceId, path } };
  if (!needsRest) return <FilePreview {...file} bytes={start} size={size} />;
  return (
    <Loaded query={whole}>{(bytes) => <FilePreview {...file} bytes={bytes} size={bytes.length} />}</Loaded>
  );
}

/** A file's page, or a folder's. */
export function FilePage({ path }: { path: string }): ReactElement {
  const spaceId = useSpace().id;
  const byAuthor = useByAuthor();
  const query = useQuery({
    queryKey: ['file', spaceId, path],
    queryFn: ({ signal }) =>
      callTool(spaceId, readDataFile, { path, encoding: 'base64', limit: PREVIEW_BYTES }, signal).catch(
        (error: unknown) => {
          // If the path is invalid for another reason, the folder listing reports that.
          if (hasCode(error, 'INVALID_PATH')) return 'folder' as const;
          throw error;
        },
      ),
  });
  const isGone = hasCode(query.error, 'NOT_FOUND');
  const found = isGone ? undefined : query.data;
  const isFolder = found === 'folder';
  const file = isFolder ? undefined : found;
  const item = {
    kind: isFolder ? 'file' : kindOfPath(path),
    id: path,
    title: nameOf(path),
    is_folder: isFolder,
  } as const;
  return (
    <Page
      title={item.title || 'File'}
      description={file && [fileSize(file.size), byAuthor(file).trim()].filter(Boolean).join(' · ')}
      parent={{ href: folderLink(spaceId, folderOf(path)), label: folderOf(path) || 'Files' }}
      actions={found && <FileActions item={item} />}
    >
      {isGone ? (
        <Missing noun="file" />
      ) : (
        <Loaded query={query}>
          {(loaded) => (loaded === 'folder' ? <FolderList folder={path} /> : <Preview start={loaded} />)}
        </Loaded>
      )}
    </Page>
  );
}
