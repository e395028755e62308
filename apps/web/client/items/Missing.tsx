import { FileX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useSpace } from '../api/space.ts';
import { spaceLink } from '../pages/links.ts';
import { EmptyState } from '../ui/states.tsx';

export const ONLY_FOR_ITS_OWNER = "The address of someone's personal item opens only for them.";

export function Missing({ noun }: { noun: string }): ReactElement {
  const { id, workspace } = useSpace();
  const trash = spaceLink(id, '/trash');
  return (
    <EmptyState icon={FileX} title={`There is no such ${noun}`}>
      It may have been moved to another space, or be in the <Link href={trash}>trash</Link>.
      {!workspace && ` ${ONLY_FOR_ITS_OWNER} They can Share it, or Move it to a workspace.`}
    </EmptyState>
  );
}
