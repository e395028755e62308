import type { ReactElement } from 'react';
import { Page } from '../../ui/Page.tsx';

export default function Workspaces(): ReactElement {
  return <Page title="Workspaces" />;
}
