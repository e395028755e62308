import type { WorkItem } from '@scratchwork/contracts';
import { Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { lookOf } from '../../items/kinds.ts';
import { WorkList } from '../../items/WorkList.tsx';
import { Entry } from '../../ui/Entry.tsx';
import { EmptyState } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { ByAuthor } from '../authors.ts';
import { itemLink } from '../links.ts';
import { SpaceBadge } from './SpaceBadge.tsx';

function row(item: WorkItem): ReactElement {
  const href = itemLink(item.workspace, item);
  const { icon, label } = lookOf(item);
  return (
    <Entry
      key={href}
      icon={icon}
      title={item.title}
      href={href}
      detail={
        <>
          {label} changed <Time value={item.updated_at} />
          <ByAuthor change={item} />
        </>
      }
      facts={<SpaceBadge id={item.workspace} name={item.workspace_name} />}
    />
  );
}

/** `scope` is a space's id, or "*". */
export function RecentWork({ scope }: { scope: string }): ReactElement {
  return (
    <WorkList
      label="Recent work"
      input={{ workspace: scope, limit: 10 }}
      row={row}
      whenEmpty={
        <EmptyState icon={Sparkles} title="Nothing here yet">
          Connect an agent below, then ask it to keep notes, draw a design or run an analysis.
        </EmptyState>
      }
    />
  );
}
