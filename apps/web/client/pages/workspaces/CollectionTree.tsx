import { REST } from '@scratchwork/contracts';
import { Folder, LayoutGrid, Lock } from 'lucide-react';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { useRoute } from '../../api/routes.ts';
import { collectionLink } from '../links.ts';
import { type Placed, pathOf } from './collections.ts';

const MAX_INDENT = 5;

interface Props {
  workspaceId: string;
  collections: Placed[];
  currentId: string | undefined;
  action: ReactNode;
}

export function CollectionTree({ workspaceId, collections, currentId, action }: Props): ReactElement {
  const links = useRoute(REST.listTeamCollections, { workspaceId }).data?.collections;
  const restricted = new Set(links?.map(({ collectionId }) => collectionId));
  return (
    <nav className="side collection-tree" aria-label="Collections">
      <div className="row">
        <h2 className="grow">Collections</h2>
        {action}
      </div>
      <div className="side-links">
        <Link href={collectionLink(workspaceId)} aria-current={currentId ? undefined : 'page'}>
          <LayoutGrid aria-hidden />
          <span className="grow truncate">All diagrams</span>
        </Link>
        {collections.map((collection) => (
          <Link
            key={collection.id}
            href={collectionLink(workspaceId, collection.id)}
            aria-current={collection.id === currentId ? 'page' : undefined}
            title={pathOf(collection)}
            style={{ '--depth': Math.min(MAX_INDENT, collection.path.length - 1) } as CSSProperties}
          >
            <Folder aria-hidden />
            <span className="grow truncate">{collection.name}</span>
            {restricted.has(collection.id) && <Lock role="img" aria-label="Restricted to teams" />}
          </Link>
        ))}
      </div>
    </nav>
  );
}
