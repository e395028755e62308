import './home.css';
import { type ReactElement, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { useSession } from '../../api/session.ts';
import { ClientSetUp } from '../../ui/ClientSetUp.tsx';
import { SearchBox } from '../../ui/fields.tsx';
import { useDebounced } from '../../ui/use-debounced.ts';
import { useSearchParams, withQuery } from '../../ui/use-search-params.ts';
import { RecentWork } from './RecentWork.tsx';
import { SearchResults } from './SearchResults.tsx';

export default function Home(): ReactElement {
  const [, navigate] = useLocation();
  const query = useSearchParams().get('q')?.trim() ?? '';
  const [text, setText] = useState(query);
  const needsToken = useSession().data?.authRequired;
  const settled = useDebounced(text.trim());
  // In the address, the search survives a visit to one of its results.
  useEffect(() => navigate(withQuery('/', { q: settled }), { replace: true }), [navigate, settled]);
  useEffect(() => {
    if (!query) setText('');
  }, [query]);
  return (
    <div className="page home">
      <title>Scratchwork</title>
      <search className="home-search">
        <h1>Find anything you have worked out</h1>
        <SearchBox
          label="Search pads, notebooks and scenes"
          value={text}
          maxLength={200}
          onChange={({ target }) => setText(target.value)}
        />
      </search>
      {query ? (
        <SearchResults query={query} />
      ) : (
        <>
          <RecentWork />
          <section className="card padded stack" aria-labelledby="connect">
            <h2 id="connect">Connect an agent</h2>
            <ClientSetUp token={needsToken ? 'YOUR_TOKEN' : undefined} />
            {needsToken && (
              <small>
                Replace <code>YOUR_TOKEN</code> with the token that you signed in with.
              </small>
            )}
          </section>
        </>
      )}
    </div>
  );
}
