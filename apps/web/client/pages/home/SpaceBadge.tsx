import { User, Users } from 'lucide-react';
import type { ReactElement } from 'react';

/** `name` is a workspace's. The personal space has none. */
export function SpaceBadge({ name }: { name: string | undefined }): ReactElement {
  return (
    <span className={name === undefined ? 'badge' : 'badge accent'}>
      {name === undefined ? <User aria-hidden /> : <Users aria-hidden />}
      <span className="truncate">{name ?? 'Personal'}</span>
    </span>
  );
}
