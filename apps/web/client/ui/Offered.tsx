import type { Toolset } from '@scratchwork/contracts';
import { PowerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession } from '../api/session.ts';
import { Page } from './Page.tsx';
import { EmptyState } from './states.tsx';

export function useIsOffered(toolset: Toolset): boolean {
  return useSession().data?.toolsets?.includes(toolset) ?? true;
}

interface Props {
  toolset: Toolset;
  /** A plural, such as "Pads". */
  title: string;
  children: ReactNode;
}

/** Its children, or a page which says that the server leaves their toolset out. */
export function Offered({ toolset, title, children }: Props): ReactNode {
  if (useIsOffered(toolset)) return children;
  return (
    <Page title={title}>
      <EmptyState icon={PowerOff} title={`${title} are switched off`}>
        To switch them on, add <code>{toolset}</code> to the server's <code>--toolsets</code>.
      </EmptyState>
    </Page>
  );
}
