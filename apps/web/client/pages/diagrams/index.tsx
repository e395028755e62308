import type { ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import { useSpace } from '../../api/space.ts';
import { Offered } from '../../ui/Offered.tsx';
import { NotFound, Page } from '../../ui/Page.tsx';
import { Scenes } from '../workspaces/Scenes.tsx';
import { DiagramList } from './DiagramList.tsx';
import { DiagramPage } from './DiagramPage.tsx';

export default function Diagrams(): ReactElement {
  const { workspace } = useSpace();
  if (workspace) {
    return (
      <Page title="Diagrams" description="Scenes that your team and its agents draw together.">
        <Scenes workspace={workspace} />
      </Page>
    );
  }
  return (
    <Offered toolset="drafting" title="Diagrams">
      <Switch>
        <Route path="/diagrams" component={DiagramList} />
        <Route path="/diagrams/:id">{({ id }) => <DiagramPage key={id} id={id} />}</Route>
        <Route component={NotFound} />
      </Switch>
    </Offered>
  );
}
