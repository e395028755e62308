import { type ReactElement, Suspense } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { Link, Route, Switch, useLocation } from 'wouter';
import type { Session } from '../api/session.ts';
import { SECTIONS, sectionLink, sectionOf } from '../pages/sections.ts';
import { useIsOffered } from '../ui/Offered.tsx';
import { NotFound } from '../ui/Page.tsx';
import { ErrorState, Loading } from '../ui/states.tsx';
import { Account } from './Account.tsx';
import { Brand } from './Brand.tsx';
import { InSpace, useAddressedSpaceId } from './InSpace.tsx';
import { SpaceSwitcher } from './SpaceSwitcher.tsx';
import { ThemeButton } from './ThemeButton.tsx';

/** Reloading also cures a bundle that an upgrade has replaced. */
export function Crash({ error }: FallbackProps): ReactElement {
  return <ErrorState title="This page failed" error={error} onRetry={() => location.reload()} />;
}

export function Shell({ session }: { session: Session }): ReactElement {
  const [address] = useLocation();
  const section = sectionOf(address);
  const spaceId = useAddressedSpaceId();
  return (
    <div className="shell">
      <a className="skip-link" href="#content">
        Skip to content
      </a>
      <header className="top-bar">
        <Link href={sectionLink(spaceId, '/')} className="plain">
          <Brand />
        </Link>
        {useIsOffered('workspaces') && <SpaceSwitcher spaceId={spaceId} />}
        <nav aria-label="Main">
          {SECTIONS.map(({ path, label, icon: Icon }) => (
            <Link
              key={path}
              href={sectionLink(spaceId, path)}
              aria-current={path === section ? 'page' : undefined}
            >
              <Icon aria-hidden />
              {label}
            </Link>
          ))}
        </nav>
        <div className="row tight push">
          <ThemeButton />
          {session.authRequired && <Account />}
        </div>
      </header>
      <main id="content" tabIndex={-1}>
        <ErrorBoundary FallbackComponent={Crash} resetKeys={[address, spaceId]}>
          <Suspense fallback={<Loading />}>
            <InSpace key={spaceId} spaceId={spaceId}>
              <Switch>
                {SECTIONS.map(({ path, Page }) => (
                  <Route key={path} path={path === '/' ? path : `${path}/*?`}>
                    <Page />
                  </Route>
                ))}
                <Route component={NotFound} />
              </Switch>
            </InSpace>
          </Suspense>
        </ErrorBoundary>
      </main>
    </div>
  );
}
