import './workspaces.css';
import type { ReactElement } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { useSpace } from '../../api/space.ts';
import { Offered } from '../../ui/Offered.tsx';
import { NotFound } from '../../ui/Page.tsx';
import { useSearchParams } from '../../ui/use-search-params.ts';
import { collectionLink } from '../links.ts';
import { WorkspaceList } from './WorkspaceList.tsx';
import { WorkspacePage } from './WorkspacePage.tsx';

export default function Workspaces(): ReactElement {
  const { workspace } = useSpace();
  const collection = useSearchParams().get('collection');
  return (
    <Offered toolset="workspaces" title="Workspaces">
      <Switch>
        <Route path="/workspaces" component={WorkspaceList} />
        <Route path="/workspaces/:id">
          {({ id }) => <Redirect to={collectionLink(id, collection)} replace />}
        </Route>
        {workspace && (
          <Route path="/workspaces/:id/:tab">
            {({ tab }) => <WorkspacePage workspace={workspace} tab={tab} />}
          </Route>
        )}
        <Route component={NotFound} />
      </Switch>
    </Offered>
  );
}
