import type { ReactElement } from 'react';
import { useSpace } from '../../api/space.ts';
import { Offered } from '../../ui/Offered.tsx';
import { Page } from '../../ui/Page.tsx';
import { Scenes } from '../workspaces/Scenes.tsx';
import { DiagramList } from './DiagramList.tsx';

export default function Diagrams(): ReactElement {
  const { workspace } = useSpace();
  return workspace ? (
    <Page title="Diagrams" description="What your team and its agents draw together.">
      <Scenes workspace={workspace} />
    </Page>
  ) : (
    <Offered toolset="drafting" title="Diagrams">
      <Page title="Diagrams" description="What you and your agents draw.">
        <DiagramList collections={[]} />
      </Page>
    </Offered>
  );
}
