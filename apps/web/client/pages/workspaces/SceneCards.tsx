import type { Collection, SceneListing } from '@scratchwork/contracts';
import { FolderInput, Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { StoredScenePreview } from '../../scene/ScenePreview.tsx';
import type { OpenDialog } from '../../ui/Dialog.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { useShowMore } from '../../ui/ShowMore.tsx';
import { Time } from '../../ui/Time.tsx';
import { sceneLink } from '../links.ts';
import { DeleteScene, MoveScene, RenameScene } from './scene-dialogs.tsx';

interface Props {
  collections: Collection[];
  canEdit: boolean;
  openDialog: OpenDialog;
}

function SceneCard({
  scene,
  collections,
  canEdit,
  openDialog,
}: Props & { scene: SceneListing }): ReactElement {
  const opening = (Shown: typeof MoveScene) => () =>
    openDialog((close) => <Shown scene={scene} collections={collections} onClose={close} />);
  return (
    <li className="card scene-card">
      <StoredScenePreview scene={scene} />
      <div className="row">
        <div className="grow">
          <Link href={sceneLink(scene)} className="cover truncate">
            {scene.title}
          </Link>
          <small className="truncate">
            {scene.lastEditedBy} · <Time value={scene.updatedAt} />
          </small>
        </div>
        {canEdit && (
          <Menu
            label={`Actions for ${scene.title}`}
            items={[
              { label: 'Rename', icon: Pencil, onSelect: opening(RenameScene) },
              collections.length > 0 && { label: 'Move', icon: FolderInput, onSelect: opening(MoveScene) },
              { label: 'Delete', icon: Trash2, isDanger: true, onSelect: opening(DeleteScene) },
            ]}
          />
        )}
      </div>
    </li>
  );
}

export function SceneCards({ scenes, ...card }: Props & { scenes: SceneListing[] }): ReactElement {
  const [shown, more] = useShowMore(scenes, 24);
  return (
    <>
      <ul className="cards" aria-label="Scenes">
        {shown.map((scene) => (
          <SceneCard key={scene.id} scene={scene} {...card} />
        ))}
      </ul>
      {more}
    </>
  );
}
