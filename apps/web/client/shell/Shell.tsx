import { CircleUser, LogOut } from 'lucide-react';
import { type ReactElement, Suspense } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { Link, Route, Switch, useLocation } from 'wouter';
import { type Session, signOut } from '../api/session.ts';
import { SECTIONS } from '../pages/sections.ts';
import { Button } from '../ui/Button.tsx';
import { Menu } from '../ui/Menu.tsx';
import { NotFound } from '../ui/Page.tsx';
import { ErrorState, Loading } from '../ui/states.tsx';
import { toastError } from '../ui/toast.ts';
import { Brand } from './Brand.tsx';
import { ThemeButton } from './ThemeButton.tsx';

/** Reloading also cures a bundle that an upgrade has replaced. */
export function Crash({ error }: FallbackProps): ReactElement {
  return <ErrorState title="This page failed" error={error} onRetry={() => location.reload()} />;
}

export function Shell({ session }: { session: Session }): ReactElement {
  const [address] = useLocation();
  const section = `/${address.split('/')[1]}`;
  return (
    <div className="shell">
      <a className="skip-link" href="#content">
        Skip to content
      </a>
      <header className="top-bar">
        <Link href="/" className="plain">
          <Brand />
        </Link>
        <nav aria-label="Main">
          {SECTIONS.map(({ path, label, icon: Icon }) => (
            <Link key={path} href={path} aria-current={path === section ? 'page' : undefined}>
              <Icon aria-hidden />
              {label}
            </Link>
          ))}
        </nav>
        <div className="row tight push">
          <ThemeButton />
          {session.authRequired && (
            <Menu
              trigger={
                <Button variant="quiet" icon={CircleUser} aria-label={`Signed in as ${session.principal}`}>
                  <span className="truncate">{session.principal}</span>
                </Button>
              }
              items={[{ label: 'Sign out', icon: LogOut, onSelect: () => void signOut().catch(toastError) }]}
            />
          )}
        </div>
      </header>
      <main id="content" tabIndex={-1}>
        <ErrorBoundary FallbackComponent={Crash} resetKeys={[address]}>
          <Suspense fallback={<Loading />}>
            <Switch>
              {SECTIONS.map(({ path, Page }) => (
                <Route key={path} path={path === '/' ? path : `${path}/*?`}>
                  <Page />
                </Route>
              ))}
              <Route component={NotFound} />
            </Switch>
          </Suspense>
        </ErrorBoundary>
      </main>
    </div>
  );
}
