import './diagrams.css';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { ItemMenu } from '../../items/ItemMenu.tsx';
import { ScenePreview } from '../../scene/ScenePreview.tsx';
import { useShowMore } from '../../ui/ShowMore.tsx';
import { Time } from '../../ui/Time.tsx';
import { diagramLink } from '../links.ts';
import { type Checkpoint, titleOf, useDrawing } from './queries.ts';

function DiagramCard({ checkpoint }: { checkpoint: Checkpoint }): ReactElement {
  const { data, error } = useDrawing(checkpoint.id, checkpoint.savedAt);
  const title = titleOf(checkpoint);
  return (
    <li className="card diagram-card">
      <ScenePreview content={data} />
      <div className="row">
        <div className="grow">
          <Link href={diagramLink(checkpoint.id)} className="cover truncate">
            {title}
          </Link>
          <small>{error ? 'No preview' : <Time value={checkpoint.savedAt} />}</small>
        </div>
        <ItemMenu item={{ kind: 'diagram', id: checkpoint.id, title }} />
      </div>
    </li>
  );
}

export function DiagramCards({ checkpoints }: { checkpoints: Checkpoint[] }): ReactElement {
  const [shown, more] = useShowMore(checkpoints, 12);
  return (
    <>
      <ul className="cards" aria-label="Diagrams">
        {shown.map((checkpoint) => (
          <DiagramCard key={checkpoint.id} checkpoint={checkpoint} />
        ))}
      </ul>
      {more}
    </>
  );
}
