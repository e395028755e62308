import type { Workspace } from '@scratchwork/contracts';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { NotFound, Page } from '../../ui/Page.tsx';
import { workspaceLink } from '../links.ts';
import { ActivityLog } from './ActivityLog.tsx';
import { Links } from './Links.tsx';
import { Members } from './Members.tsx';
import { ROLE_NAMES } from './roles.ts';
import { Teams } from './Teams.tsx';
import { Tokens } from './Tokens.tsx';
import { WorkspaceActions } from './WorkspaceActions.tsx';

const PARENT = { href: '/workspaces', label: 'All workspaces' };
const TABS = [
  { name: 'members', label: 'Members', Body: Members },
  { name: 'teams', label: 'Teams', Body: Teams },
  { name: 'tokens', label: 'Tokens', Body: Tokens },
  { name: 'links', label: 'Links', Body: Links },
  { name: 'activity', label: 'Activity', Body: ActivityLog },
];

export function WorkspacePage({ workspace, tab }: { workspace: Workspace; tab: string }): ReactElement {
  const Body = TABS.find(({ name }) => name === tab)?.Body;
  if (!Body) return <NotFound />;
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
            href={workspaceLink(workspace.id, name)}
            aria-current={name === tab ? 'page' : undefined}
          >
            {label}
          </Link>
        ))}
      </nav>
      <Body workspace={workspace} />
    </Page>
  );
}
