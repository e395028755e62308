import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { describeError, Notice } from './states.tsx';

/** For a page that follows the server: says so when what it shows can no longer be refreshed. */
export function Stale({ query }: { query: UseQueryResult }): ReactElement | false {
  return (
    query.isRefetchError && (
      <Notice tone="warning">This may be out of date. {describeError(query.error)}</Notice>
    )
  );
}
