import { kindOfPath } from '@scratchwork/contracts';
import { Download, FolderOpen, NotebookText, SearchX, Trash2 } from 'lucide-react';
import { Fragment, type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useSpace } from '../../api/space.ts';
import { ItemMenu } from '../../items/ItemMenu.tsx';
import { lookOf, type NamedItem } from '../../items/kinds.ts';
import { Button } from '../../ui/Button.tsx';
import { useDialog } from '../../ui/Dialog.tsx';
import { Entry } from '../../ui/Entry.tsx';
import { SearchBox } from '../../ui/fields.tsx';
import { counted, fileSize, newestFirst } from '../../ui/format.ts';
import { useShowMore } from '../../ui/ShowMore.tsx';
import { Stale } from '../../ui/Stale.tsx';
import { EmptyState, Loaded, Notice } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { useByAuthor } from '../authors.ts';
import { folderLink, itemLink } from '../links.ts';
import { DeleteSeveral } from './DeleteSeveral.tsx';
import { useFileMenu } from './file-dialogs.tsx';
import {
  downloadFile,
  type FileListing,
  folderOf,
  type Listing,
  type NotebookListing,
  useFolder,
  useNotebooks,
} from './files.ts';
import { RunningJobs } from './JobList.tsx';

type Row = NotebookListing & Partial<FileListing>;

function itemOf({ name, path, type }: Row): NamedItem {
  const isFolder = type === 'directory';
  return { kind: isFolder ? 'file' : kindOfPath(path), id: path, title: name, is_folder: isFolder };
}

function FileRow({ row, selector }: { row: Row; selector: ReactNode }): ReactElement {
  const { name, path, type, size, modified, cell_count, error } = row;
  const spaceId = useSpace().id;
  const byline = useByAuthor()(row).trim();
  const isFolder = type === 'directory';
  const item = itemOf(row);
  const [dialog, openDialog] = useDialog();
  const own = useFileMenu(item, false, openDialog);
  return (
    <Entry
      selector={selector}
      icon={lookOf(item).icon}
      href={isFolder ? folderLink(spaceId, path) : itemLink(spaceId, item)}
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
        <>
          {' '}
          <ItemMenu
            item={item}
            own={[
              !isFolder && { label: 'Download', icon: Download, onSelect: () => downloadFile(spaceId, path) },
              ...own,
            ]}
          />
          {dialog}
        </>
      }
    />
  );
}

function FileRows({ label, items, isCut }: Listing<Row> & { label: string }): ReactElement {
  const [shown, more] = useShowMore(items, 50);
  const { canEdit } = useSpace();
  const [dialog, openDialog] = useDialog();
  const [paths, setPaths] = useState<ReadonlySet<string>>(new Set());
  // What a filter hides, or has gone meanwhile, does not count.
  const selected = items.filter(({ path }) => paths.has(path));
  const select = (path: string, isOn: boolean): void =>
    setPaths((before) => (isOn ? before.union(new Set([path])) : before.difference(new Set([path]))));
  const confirmDelete = (): void =>
    openDialog((close) => (
      <DeleteSeveral items={selected.map(itemOf)} onDeleted={({ id }) => select(id, false)} onClose={close} />
    ));
  return (
    <>
      {isCut && <Notice>There are too many to list. These are among the first by name.</Notice>}
      <ul className="card list" aria-label={label}>
        {shown.map((row) => (
          <FileRow
            key={row.path}
            row={row}
            selector={
              canEdit && (
                <input
                  type="checkbox"
                  className="selector"
                  aria-label={`Select ${row.name}`}
                  checked={paths.has(row.path)}
                  onChange={({ target }) => select(row.path, target.checked)}
                />
              )
            }
          />
        ))}
      </ul>
      {more}
      {selected.length > 0 && (
        <div className="card row wrap selection-bar">
          <span className="grow" role="status">
            {selected.length} selected
          </span>
          {selected.length < items.length && (
            <Button variant="quiet" onClick={() => setPaths(new Set(items.map(({ path }) => path)))}>
              Select all {items.length}
            </Button>
          )}
          <Button variant="quiet" onClick={() => setPaths(new Set())}>
            Clear
          </Button>
          <Button variant="danger" icon={Trash2} onClick={confirmDelete}>
            Delete selected
          </Button>
        </div>
      )}
      {dialog}
    </>
  );
}

export function NotebookList(): ReactElement {
  const { canEdit } = useSpace();
  const query = useNotebooks();
  const [text, setText] = useState('');
  return (
    <Loaded query={query}>
      {({ items, isCut }) => {
        if (items.length === 0) {
          return (
            <EmptyState icon={NotebookText} title="No notebooks yet">
              {canEdit && 'Ask your agent to analyse something in a notebook, or upload one.'}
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

export function FolderList({ folder }: { folder: string }): ReactElement {
  const spaceId = useSpace().id;
  const query = useFolder(folder);
  const names = folder.split('/').filter(Boolean);
  const rank = ({ type }: FileListing): number => Number(type !== 'directory');
  return (
    <div className="stack">
      {names.length > 0 && (
        <nav className="row wrap" aria-label="Folders">
          <Link href={folderLink(spaceId, '')}>All files</Link>
          {names.map((name, depth) => {
            const path = names.slice(0, depth + 1).join('/');
            return (
              <Fragment key={path}>
                <span aria-hidden>/</span>
                <Link
                  className="truncate"
                  href={folderLink(spaceId, path)}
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
