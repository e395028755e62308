import { listWork, type RequestOf, type WorkItem } from '@scratchwork/contracts';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { callTool } from '../api/tools.ts';
import { Button } from '../ui/Button.tsx';
import { Stale } from '../ui/Stale.tsx';
import { Loaded, Notice } from '../ui/states.tsx';

interface Props {
  label: string;
  input: RequestOf<typeof listWork> & { workspace: string };
  row: (item: WorkItem) => ReactElement;
  whenEmpty: ReactNode;
  /** Stands above the list, unless that is empty. */
  head?: ReactNode;
}

/** What `list_work` gives, a page at a time, with a word on what it could not list. */
export function WorkList({ label, input, row, whenEmpty, head }: Props): ReactElement {
  const query = useInfiniteQuery({
    queryKey: [listWork.name, input],
    queryFn: ({ pageParam: cursor, signal }) =>
      callTool(input.workspace, listWork, { ...input, cursor }, signal),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next_cursor }) => next_cursor,
    refetchInterval: 15_000,
  });
  return (
    <Loaded query={query}>
      {({ pages }) => {
        const items = pages.flatMap((page) => page.items);
        const warnings = [...new Set(pages.flatMap((page) => page.warnings ?? []))];
        return (
          <div className="stack">
            <Stale query={query} />
            {warnings.length > 0 && <Notice tone="warning">{warnings.join(' ')}</Notice>}
            {items.length > 0 && head}
            {items.length > 0 ? (
              <ul className="card list" aria-label={label}>
                {items.map(row)}
              </ul>
            ) : (
              warnings.length === 0 && whenEmpty
            )}
            {query.hasNextPage && (
              <Button
                variant="quiet"
                isBusy={query.isFetchingNextPage}
                onClick={() => void query.fetchNextPage()}
              >
                Show older
              </Button>
            )}
          </div>
        );
      }}
    </Loaded>
  );
}
