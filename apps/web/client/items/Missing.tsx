import { FileX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useSpace } from '../api/space.ts';
import { spaceLink } from '../pages/links.ts';
import { EmptyState } from '../ui/states.tsx';

export function Missing({ noun }: { noun: string }): ReactElement {
  const trash = spaceLink(useSpace().id, '/trash');
  return (
    <EmptyState icon={FileX} title={`There is no such ${noun}`}>
      It may have been moved to another space, or be in the <Link href={trash}>trash</Link>.
    </EmptyState>
  );
}
