import { kindOfPath, readDataFile } from '@scratchwork/contracts';
import { useQuery } from '@tanstack/react-query';
import { File } from 'lucide-react';
import type { ReactElement } from 'react';
import { hasCode } from '../../api/http.ts';
import { useSpace } from '../../api/space.ts';
import { callTool } from '../../api/tools.ts';
import { Missing } from '../../items/Missing.tsx';
import { fromBase64 } from '../../ui/download.ts';
import { fileSize } from '../../ui/format.ts';
import { Page } from '../../ui/Page.tsx';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { useByAuthor } from '../authors.ts';
import { folderLink } from '../links.ts';
import { FileActions } from './FileActions.tsx';
import { FolderList } from './FileLists.tsx';
import { folderOf, nameOf } from './files.ts';

const PREVIEW_BYTES = 20_000;

function Preview({ content, size }: { content: string; size: number }): ReactElement {
  const bytes = fromBase64(content);
  // As a stream, so that a character which the cut has split is left out.
  const text = new TextDecoder().decode(bytes, { stream: true });
  if (text === '' || text.includes('\0') || text.includes('\ufffd'))
    return <EmptyState icon={File} title={size === 0 ? 'This file is empty' : 'This file is not text'} />;
  return (
    <div className="card padded stack">
      <pre className="output-text">{text}</pre>
      {bytes.length < size && <small>Download the file for the rest.</small>}
    </div>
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
          // If the path is wrong in another way, listing it says so.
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
          {(loaded) => (loaded === 'folder' ? <FolderList folder={path} /> : <Preview {...loaded} />)}
        </Loaded>
      )}
    </Page>
  );
}
