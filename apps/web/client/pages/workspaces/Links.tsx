import { REST } from '@scratchwork/contracts';
import { Link2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRoute } from '../../api/routes.ts';
import { useSpace } from '../../api/space.ts';
import { LinkList, liveLinks } from '../../items/LinkList.tsx';
import { EmptyState, Loaded } from '../../ui/states.tsx';

/** The share links to what is in the space of the page. */
export function Links(): ReactElement {
  const space = useSpace();
  const query = useRoute(REST.listShares, { workspaceId: space.workspace?.id });
  return (
    <Loaded query={query}>
      {({ shares }) => {
        const links = liveLinks(shares, space.id);
        if (links.length > 0) return <LinkList links={links} />;
        return (
          <EmptyState icon={Link2} title="No links are in force">
            {space.canEdit && 'Share, in the menu of any item, makes a link to a read-only copy of it.'}
          </EmptyState>
        );
      }}
    </Loaded>
  );
}
