import { REST } from '@scratchwork/contracts';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useRoute } from '../../api/routes.ts';
import { NotFound, Page } from '../../ui/Page.tsx';
import { Stale } from '../../ui/Stale.tsx';
import { isRefused, Loaded } from '../../ui/states.tsx';
import { workspaceLink } from '../links.ts';
import { ActivityLog } from './ActivityLog.tsx';
import { Members } from './Members.tsx';
import { ROLE_NAMES } from './roles.ts';
import { Scenes } from './Scenes.tsx';
import { Teams } from './Teams.tsx';
import { Tokens } from './Tokens.tsx';
import { WorkspaceActions } from './WorkspaceActions.tsx';

const PARENT = { href: '/workspaces', label: 'Workspaces' };
const TABS = [
  { name: '', label: 'Scenes', Body: Scenes },
  { name: 'members', label: 'Members', Body: Members },
  { name: 'teams', label: 'Teams', Body: Teams },
  { name: 'tokens', label: 'Tokens', Body: Tokens },
  { name: 'activity', label: 'Activity', Body: ActivityLog },
];

export function WorkspacePage({ workspaceId, tab }: { workspaceId: string; tab: string }): ReactElement {
  const query = useRoute(REST.getWorkspace, { workspaceId }, { refetchInterval: 10_000 });
  const workspace = query.data;
  const Body = TABS.find(({ name }) => name === tab)?.Body;
  if (!Body) return <NotFound />;
  if (!workspace || isRefused(query.error)) {
    return (
      <Page title="Workspace" parent={PARENT}>
        <Loaded query={query}>{() => null}</Loaded>
      </Page>
    );
  }
  return (
    <Page
      title={workspace.name}
      parent={PARENT}
      actions={
        <>
          {!workspace.aiEnabled && <span className="badge warning">AI off</span>}
          <span className="badge accent" title="Your role">
            {ROLE_NAMES[workspace.role]}
          </span>
          <WorkspaceActions workspace={workspace} />
        </>
      }
    >
      <nav className="tabs" aria-label="Workspace">
        {TABS.map(({ name, label }) => (
          <Link
            key={name}
            href={workspaceLink(workspaceId, name)}
            aria-current={name === tab ? 'page' : undefined}
          >
            {label}
          </Link>
        ))}
      </nav>
      <Stale query={query} />
      <Body workspace={workspace} />
    </Page>
  );
}
