import './workspaces.css';
import type { ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import { Offered } from '../../ui/Offered.tsx';
import { NotFound } from '../../ui/Page.tsx';
import { WorkspaceList } from './WorkspaceList.tsx';
import { WorkspacePage } from './WorkspacePage.tsx';

export default function Workspaces(): ReactElement {
  return (
    <Offered toolset="workspaces" title="Workspaces">
      <Switch>
        <Route path="/workspaces" component={WorkspaceList} />
        <Route path="/workspaces/:id/:tab?">
          {({ id, tab = '' }) => <WorkspacePage key={id} workspaceId={id} tab={tab} />}
        </Route>
        <Route component={NotFound} />
      </Switch>
    </Offered>
  );
}
