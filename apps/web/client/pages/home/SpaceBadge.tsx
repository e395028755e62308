import { User, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSpaces } from '../../api/space.ts';

/** `name` is a workspace's. The personal space has none. */
export function SpaceBadge({ id, name }: { id: string; name: string | undefined }): ReactElement {
  const label = useSpaces().spaces.find((space) => space.id === id)?.name ?? name;
  return (
    <span className={name === undefined ? 'badge' : 'badge accent'} title={label}>
      {name === undefined ? <User aria-hidden /> : <Users aria-hidden />}
      <span className="truncate">{label}</span>
    </span>
  );
}
