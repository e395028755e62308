import './notebooks.css';
import type { ReactElement } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { useSpace } from '../../api/space.ts';
import { Offered } from '../../ui/Offered.tsx';
import { NotFound, Page } from '../../ui/Page.tsx';
import { useSearchParams } from '../../ui/use-search-params.ts';
import { spaceLink } from '../links.ts';
import { FolderList, NotebookList } from './FileLists.tsx';
import { FilePage } from './FilePage.tsx';
import { NewFolderButton } from './file-dialogs.tsx';
import { JobList } from './JobList.tsx';
import { KernelList } from './KernelList.tsx';
import { NotebookPage } from './NotebookPage.tsx';
import { UploadButton } from './UploadButton.tsx';

const TABS = [
  { path: '/notebooks', label: 'Notebooks', List: NotebookList },
  { path: '/notebooks/files', label: 'Files', List: FolderList },
  { path: '/notebooks/jobs', label: 'Jobs', List: JobList },
  { path: '/notebooks/kernels', label: 'Kernels', List: KernelList },
];

function Overview(): ReactElement {
  const { id: spaceId, canEdit } = useSpace();
  const [address] = useLocation();
  const folder = useSearchParams().get('folder') ?? '';
  const tab = TABS.find(({ path }) => path === address.replace(/\/$/, ''));
  if (!tab) return <NotFound />;
  return (
    <Page
      title="Notebooks"
      description="Code that your agents run, with its data and results."
      actions={
        canEdit && (
          <>
            {tab.List === FolderList && <NewFolderButton folder={folder} />}
            <UploadButton folder={folder} />
          </>
        )
      }
    >
      <nav className="tabs" aria-label="Notebook lists">
        {TABS.map(({ path, label }) => (
          <Link
            key={path}
            href={spaceLink(spaceId, path)}
            aria-current={path === tab.path ? 'page' : undefined}
          >
            {label}
          </Link>
        ))}
      </nav>
      <tab.List folder={folder} />
    </Page>
  );
}

export default function Notebooks(): ReactElement {
  const path = useSearchParams().get('path') ?? '';
  return (
    <Offered toolset="notebooks" title="Notebooks">
      <Switch>
        <Route path="/notebooks/view">
          <NotebookPage key={path} path={path} />
        </Route>
        <Route path="/notebooks/file">
          <FilePage key={path} path={path} />
        </Route>
        <Route component={Overview} />
      </Switch>
    </Offered>
  );
}
