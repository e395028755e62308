import type { ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import { Offered } from '../../ui/Offered.tsx';
import { NotFound } from '../../ui/Page.tsx';
import { DiagramList } from './DiagramList.tsx';
import { DiagramPage } from './DiagramPage.tsx';

export default function Diagrams(): ReactElement {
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
