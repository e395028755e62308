import './diagrams.css';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { ScenePreview } from '../../scene/ScenePreview.tsx';
import { useShowMore } from '../../ui/ShowMore.tsx';
import { Time } from '../../ui/Time.tsx';
import { diagramLink } from '../links.ts';
import { type Checkpoint, titleOf, useDrawing } from './queries.ts';

function DiagramCard({ checkpoint }: { checkpoint: Checkpoint }): ReactElement {
  const { data, error } = useDrawing(checkpoint.id, checkpoint.savedAt);
  return (
    <li className="card diagram-card">
      <ScenePreview content={data} />
      <div className="row">
        <Link href={diagramLink(checkpoint.id)} className="cover truncate">
          {titleOf(checkpoint)}
        </Link>
        <small className="push">{error ? 'No preview' : <Time value={checkpoint.savedAt} />}</small>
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
