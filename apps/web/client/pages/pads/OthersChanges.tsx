import { X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Notice } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { isOwnChange, useByAuthor } from '../authors.ts';
import type { Pad } from './queries.ts';

/** What others have done to the pad since it was opened, or since that was last dismissed. */
interface News {
  /** Each as it follows a verb, such as " by ann in the web app". */
  authors: ReadonlySet<string>;
  cellIds: ReadonlySet<string>;
  at: string;
}

export function useOthersChanges(pad: Pad): [News | undefined, dismiss: () => void] {
  const byAuthor = useByAuthor();
  const [seen, setSeen] = useState(pad);
  const [news, setNews] = useState<News>();
  if (pad !== seen) {
    setSeen(pad);
    const revisions = new Map(seen.cells.map(({ cell_id, revision }) => [cell_id, revision]));
    // The pad names only its last author, and the person's own change may have come after another's.
    const cells = pad.cells.filter(
      (cell) => cell.revision !== revisions.get(cell.cell_id) && !isOwnChange(cell),
    );
    const changes = pad.updated_at === seen.updated_at || isOwnChange(pad) ? cells : [...cells, pad];
    if (changes.length > 0) {
      setNews({
        authors: new Set([...(news?.authors ?? []), ...changes.map(byAuthor)]),
        cellIds: new Set([...(news?.cellIds ?? []), ...cells.map(({ cell_id }) => cell_id)]),
        at: pad.updated_at,
      });
    }
  }
  return [news, () => setNews(undefined)];
}

interface Props {
  news: News;
  onShow: () => void;
  onDismiss: () => void;
}

export function OthersChanges({ news, onShow, onDismiss }: Props): ReactElement {
  return (
    <div className="pad-news">
      <Notice>
        <span className="grow">
          This pad was changed <Time value={news.at} />
          {[...news.authors].filter(Boolean).join(', and')}.
        </span>
        <Button onClick={onShow}>Show</Button>
        <IconButton icon={X} label="Dismiss" onClick={onDismiss} />
      </Notice>
    </div>
  );
}
