import './home.css';
import { ALL_SPACES } from '@scratchwork/contracts';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { useSession } from '../../api/session.ts';
import { useSpace, useSpaces } from '../../api/space.ts';
import { ClientSetUp } from '../../ui/ClientSetUp.tsx';
import { SearchBox } from '../../ui/fields.tsx';
import { useIsOffered } from '../../ui/Offered.tsx';
import { Notice } from '../../ui/states.tsx';
import { useDebounced } from '../../ui/use-debounced.ts';
import { useSearchParams } from '../../ui/use-search-params.ts';
import { spaceLink } from '../links.ts';
import { RecentWork } from './RecentWork.tsx';
import { SearchResults } from './SearchResults.tsx';

function ConnectAgent(): ReactElement {
  const { workspace } = useSpace();
  const session = useSession().data;
  // With a provider, the client signs in by itself.
  const needsToken = session?.authRequired && !session.principal?.startsWith('oidc:');
  return (
    <section className="card padded stack" aria-labelledby="connect">
      <h2 id="connect">Connect an agent</h2>
      <ClientSetUp token={needsToken ? 'YOUR_TOKEN' : undefined} workspaceId={workspace?.id} />
      <small>
        {needsToken && (
          <>
            Replace <code>YOUR_TOKEN</code> with the token that you signed in with.{' '}
          </>
        )}
        The agent works in {workspace?.name ?? 'your personal space'} unless a call names another space. To
        choose a different one, switch spaces at the top of this page.
      </small>
    </section>
  );
}

export default function Home(): ReactElement {
  const [, navigate] = useLocation();
  const space = useSpace();
  const params = useSearchParams();
  const query = params.get('q')?.trim() ?? '';
  const isNarrowed = params.get('scope') === 'space';
  const scope = isNarrowed ? space.id : ALL_SPACES;
  const hasWorkspaces = useSpaces().spaces.length > 1;
  const hasWorkbench = useIsOffered('workbench');
  const linkTo = (q: string, narrows: boolean): string =>
    spaceLink(space.id, '/', { q, scope: narrows ? 'space' : '' });

  const [text, setText] = useState(query);
  const settled = useDebounced(text.trim());
  // In the address, the search survives a visit to one of its results.
  const keepInAddress = useEffectEvent((q: string) => navigate(linkTo(q, isNarrowed), { replace: true }));
  useEffect(() => keepInAddress(settled), [settled]);
  useEffect(() => {
    if (!query) setText('');
  }, [query]);
  return (
    <div className="page home">
      <title>Scratchwork</title>
      <search className="home-search">
        <h1>Find anything you have worked out</h1>
        <SearchBox
          label="Search pads, notebooks and diagrams"
          value={text}
          maxLength={200}
          onChange={({ target }) => setText(target.value)}
        />
      </search>
      <div className="stack">
        <div className="row wrap home-heading">
          <h2 className="grow">{query ? 'Results' : 'Recent work'}</h2>
          {hasWorkspaces && (
            <nav className="tabs" aria-label="Scope">
              {[false, true].map((narrows) => (
                <Link
                  key={String(narrows)}
                  href={linkTo(query, narrows)}
                  replace
                  className="truncate"
                  aria-current={narrows === isNarrowed || undefined}
                >
                  {narrows ? `Only ${space.name}` : 'All your spaces'}
                </Link>
              ))}
            </nav>
          )}
        </div>
        {!hasWorkbench && (
          <Notice tone="warning">This is switched off: it needs the workbench toolset.</Notice>
        )}
        {hasWorkbench &&
          (query ? <SearchResults query={query} scope={scope} /> : <RecentWork scope={scope} />)}
      </div>
      {!query && <ConnectAgent />}
    </div>
  );
}
