import './pads.css';
import type { ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import { Offered } from '../../ui/Offered.tsx';
import { NotFound } from '../../ui/Page.tsx';
import { PadList } from './PadList.tsx';
import { PadPage } from './PadPage.tsx';

export default function Pads(): ReactElement {
  return (
    <Offered toolset="scratch" title="Pads">
      <Switch>
        <Route path="/pads" component={PadList} />
        <Route path="/pads/:id">{({ id }) => <PadPage key={id} id={id} />}</Route>
        <Route component={NotFound} />
      </Switch>
    </Offered>
  );
}
