import { DEFAULT_TENANT, type SceneListing } from '@scratchwork/contracts';
import { Folder, Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useNames } from '../../api/people.ts';
import { ItemMenu } from '../../items/ItemMenu.tsx';
import { StoredScenePreview } from '../../scene/ScenePreview.tsx';
import type { OpenDialog } from '../../ui/Dialog.tsx';
import { useShowMore } from '../../ui/ShowMore.tsx';
import { Time } from '../../ui/Time.tsx';
import { sceneLink } from '../links.ts';
import { type Placed, pathOf } from './collections.ts';
import { RenameScene } from './scene-dialogs.tsx';

interface Props {
  collections: Placed[];
  /** The collection on show. A scene that is in another, such as a child of it, says which. */
  shownId: string | undefined;
  canEdit: boolean;
  openDialog: OpenDialog;
}

function SceneCard({
  scene,
  collections,
  shownId,
  canEdit,
  openDialog,
}: Props & { scene: SceneListing }): ReactElement {
  const nameOf = useNames();
  // With auth off there is one user, and what an earlier release drew has no author.
  const author = scene.lastEditedBy !== DEFAULT_TENANT && scene.lastEditedBy;
  const rename = (): void => openDialog((close) => <RenameScene scene={scene} onClose={close} />);
  const collection = collections.find(({ id }) => id === scene.collectionId && id !== shownId);
  return (
    <li className="card scene-card">
      <StoredScenePreview scene={scene} />
      <div className="row">
        <div className="grow">
          <Link href={sceneLink(scene)} className="cover truncate">
            {scene.title}
          </Link>
          <small className="truncate">
            {author && `${nameOf(author)} · `}
            <Time value={scene.updatedAt} />
          </small>
          {collection && (
            <small className="row tight scene-place">
              <Folder role="img" aria-label="In" />
              <span className="truncate">{pathOf(collection)}</span>
            </small>
          )}
        </div>
        <ItemMenu
          item={{ kind: 'diagram', id: scene.id, title: scene.title }}
          collectionId={scene.collectionId}
          own={[canEdit && { label: 'Rename', icon: Pencil, onSelect: rename }]}
        />
      </div>
    </li>
  );
}

export function SceneCards({ scenes, ...card }: Props & { scenes: SceneListing[] }): ReactElement {
  const [shown, more] = useShowMore(scenes, 24);
  return (
    <>
      <ul className="cards" aria-label="Diagrams">
        {shown.map((scene) => (
          <SceneCard key={scene.id} scene={scene} {...card} />
        ))}
      </ul>
      {more}
    </>
  );
}
