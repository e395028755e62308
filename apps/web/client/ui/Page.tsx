import { Compass, User } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { useSpace } from '../api/space.ts';
import { EmptyState } from './states.tsx';

interface Props {
  title: string;
  description?: ReactNode;
  /** The page above this one. */
  parent?: { href: string; label: string };
  actions?: ReactNode;
  children?: ReactNode;
}

export function Page({ title, description, parent, actions, children }: Props): ReactElement {
  // Only an item that was found has both a parent and actions.
  const isPersonalItem = !useSpace().workspace && parent && actions;
  return (
    <div className="page">
      <title>{`${title} · Scratchwork`}</title>
      <div className="page-head">
        <div>
          {parent && (
            <Link href={parent.href} className="page-parent">
              {parent.label}
            </Link>
          )}
          {isPersonalItem && (
            <span className="badge page-space">
              <User aria-hidden />
              In your personal space
            </span>
          )}
          <h1>{title}</h1>
          {description && <p className="muted">{description}</p>}
        </div>
        {actions && <div className="row wrap">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

export function NotFound(): ReactElement {
  return (
    <Page title="Not found">
      <EmptyState
        icon={Compass}
        title="There is no page at this address"
        action={
          <Link href="/" className="button">
            Go to the start
          </Link>
        }
      />
    </Page>
  );
}
