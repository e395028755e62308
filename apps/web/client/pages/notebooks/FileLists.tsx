import { deleteDataFile } from '@scratchwork/contracts';
import { Download, File, Folder, FolderOpen, NotebookText, SearchX, Trash2 } from 'lucide-react';
import { Fragment, type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import { callTool } from '../../api/tools.ts';
import { FormDialog, useDialog } from '../../ui/Dialog.tsx';
import { Entry } from '../../ui/Entry.tsx';
import { SearchBox } from '../../ui/fields.tsx';
import { counted, fileSize, newestFirst } from '../../ui/format.ts';
import { Menu } from '../../ui/Menu.tsx';
import { useShowMore } from '../../ui/ShowMore.tsx';
import { Stale } from '../../ui/Stale.tsx';
import { EmptyState, Loaded, Notice } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { useSearchParams, withQuery } from '../../ui/use-search-params.ts';
import { byAuthor } from '../authors.ts';
import { notebookLink } from '../links.ts';
import {
  downloadFile,
  type FileListing,
  folderOf,
  isNotebook,
  type Listing,
  type NotebookListing,
  useFolder,
  useNotebooks,
} from './files.ts';
import { RunningJobs } from './JobList.tsx';

type Row = NotebookListing & Partial<FileListing>;

const folderLink = (folder: string): string => withQuery('/notebooks/files', { folder });

function FileRow({ row, onDelete }: { row: Row; onDelete: () => void }): ReactElement {
  const { name, path, type, size, modified, cell_count, error } = row;
  const byline = byAuthor(row).trim();
  const isFolder = type === 'directory';
  const look = isFolder
    ? { icon: Folder, href: folderLink(path) }
    : isNotebook(name)
      ? { icon: NotebookText, href: notebookLink(path) }
      : { icon: File };
  return (
    <Entry
      {...look}
      title={name}
      detail={type === undefined && folderOf(path)}
      facts={
        <>
          {error && <span className="badge danger">Unreadable</span>}
          {cell_count !== undefined && <span>{counted(cell_count, 'cell')}</span>}
          {!isFolder && <span>{fileSize(size)}</span>}
          {byline && <span>{byline}</span>}
          <Time value={modified} />
        </>
      }
      actions={
        <Menu
          label={`More for ${name}`}
          items={[
            !isFolder && { label: 'Download', icon: Download, onSelect: () => downloadFile(path) },
            { label: 'Delete', icon: Trash2, isDanger: true, onSelect: onDelete },
          ]}
        />
      }
    />
  );
}

function FileRows({ label, items, isCut }: Listing<Row> & { label: string }): ReactElement {
  const [shown, more] = useShowMore(items, 50);
  const [dialog, openDialog] = useDialog();
  const confirmRemoval = ({ name, path, type }: Row): void =>
    openDialog((close) => (
      <FormDialog
        title={`Delete ${name}?`}
        submitLabel="Delete"
        isDanger
        onSubmit={() => callTool(deleteDataFile, { path, recursive: type === 'directory' })}
        onClose={close}
      >
        <p>{type === 'directory' && 'Everything in this folder goes with it. '}This cannot be undone.</p>
      </FormDialog>
    ));
  return (
    <>
      {isCut && <Notice>There are too many to list. These are among the first by name.</Notice>}
      <ul className="card list" aria-label={label}>
        {shown.map((row) => (
          <FileRow key={row.path} row={row} onDelete={() => confirmRemoval(row)} />
        ))}
      </ul>
      {more}
      {dialog}
    </>
  );
}

export function NotebookList(): ReactElement {
  const query = useNotebooks();
  const [text, setText] = useState('');
  return (
    <Loaded query={query}>
      {({ items, isCut }) => {
        if (items.length === 0) {
          return (
            <EmptyState icon={NotebookText} title="No notebooks yet">
              Ask your agent to analyse something in a notebook, or upload one.
            </EmptyState>
          );
        }
        const matches = items.filter(({ path }) => path.toLowerCase().includes(text.trim().toLowerCase()));
        return (
          <div className="stack">
            <Stale query={query} />
            <RunningJobs />
            <SearchBox
              label="Filter notebooks"
              value={text}
              onChange={({ target }) => setText(target.value)}
            />
            {matches.length > 0 ? (
              <FileRows
                label="Notebooks"
                items={newestFirst(matches, ({ modified }) => modified)}
                isCut={isCut}
              />
            ) : (
              <EmptyState icon={SearchX} title="No notebook has such a name" />
            )}
          </div>
        );
      }}
    </Loaded>
  );
}

export function FolderList(): ReactElement {
  const folder = useSearchParams().get('folder') ?? '';
  const query = useFolder(folder);
  const names = folder.split('/').filter(Boolean);
  const rank = ({ type }: FileListing): number => Number(type !== 'directory');
  return (
    <div className="stack">
      {names.length > 0 && (
        <nav className="row wrap" aria-label="Folders">
          <Link href={folderLink('')}>All files</Link>
          {names.map((name, depth) => {
            const path = names.slice(0, depth + 1).join('/');
            return (
              <Fragment key={path}>
                <span aria-hidden>/</span>
                <Link
                  className="truncate"
                  href={folderLink(path)}
                  aria-current={path === folder || undefined}
                >
                  {name}
                </Link>
              </Fragment>
            );
          })}
        </nav>
      )}
      <Stale query={query} />
      <Loaded query={query}>
        {({ items, isCut }) =>
          items.length > 0 ? (
            <FileRows
              key={folder}
              label="Files"
              items={items.toSorted((a, b) => rank(a) - rank(b))}
              isCut={isCut}
            />
          ) : (
            <EmptyState icon={FolderOpen} title="This folder is empty">
              Kernels can read whatever you upload here, such as a CSV file.
            </EmptyState>
          )
        }
      </Loaded>
    </div>
  );
}
