import { Copy, CopyPlus, FolderInput, FolderTree, History, Link2, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useIsReadOnly } from '../api/session.ts';
import { useSpace } from '../api/space.ts';
import { DuplicateScene, MoveScene } from '../pages/workspaces/scene-dialogs.tsx';
import { useDialog } from '../ui/Dialog.tsx';
import { Menu, type MenuItem } from '../ui/Menu.tsx';
import { useIsOffered } from '../ui/Offered.tsx';
import { DiagramVersions } from './DiagramVersions.tsx';
import type { NamedItem } from './kinds.ts';
import { ShareDialog } from './ShareDialog.tsx';
import { TransferDialog } from './TransferDialog.tsx';
import { useDelete } from './use-delete.tsx';

interface Props {
  item: NamedItem;
  /** What only this kind of item offers. It comes first. */
  own?: readonly (MenuItem | false)[];
  /** A scene's collection. */
  collectionId?: string | null;
  /** Given on the item's own page, which has to be left once the item is deleted. */
  onGone?: () => void;
  /** Saves what is on the screen, and says whether that worked. */
  flush?: () => Promise<boolean>;
}

/** Move, Copy, Share and Delete, for any item in the space of the page. What would be refused is left out. */
export function ItemMenu({ item, own = [], collectionId, onGone, flush }: Props): ReactElement {
  const { workspace, canEdit } = useSpace();
  const [dialog, openDialog] = useDialog();
  const remove = useDelete(item, openDialog, onGone);
  const [hasWorkspaces, hasWorkbench] = [useIsOffered('workspaces'), useIsOffered('workbench')];
  const isReadOnly = useIsReadOnly();
  const isDiagram = item.kind === 'diagram';
  const scene = isDiagram && workspace ? { ...item, workspaceId: workspace.id, collectionId } : undefined;
  const hasDrafting = useIsOffered('drafting');
  const hasTools = hasWorkspaces && hasWorkbench && (!isDiagram || hasDrafting);

  const save = async (): Promise<void> => {
    if (flush && !(await flush()))
      throw new Error('Your latest changes are not saved, and would be left out.');
  };
  const transfer = (verb: 'Move' | 'Copy', close: () => void): ReactElement => (
    <TransferDialog item={item} save={save} verb={verb} follows={onGone !== undefined} onClose={close} />
  );
  const move = (): void => openDialog((close) => transfer('Move', close));
  const copy = (): void => openDialog((close) => transfer('Copy', close));
  const ofDiagram = [
    canEdit &&
      isDiagram && {
        label: 'Duplicate',
        icon: CopyPlus,
        onSelect: () => openDialog((close) => <DuplicateScene scene={item} save={save} onClose={close} />),
      },
    isDiagram && {
      label: 'Versions',
      icon: History,
      onSelect: () => openDialog((close) => <DiagramVersions item={item} save={save} onClose={close} />),
    },
    canEdit &&
      scene !== undefined && {
        label: 'Change collection',
        icon: FolderTree,
        onSelect: () => openDialog((close) => <MoveScene scene={scene} onClose={close} />),
      },
  ];
  const share = (): void => openDialog((close) => <ShareDialog item={item} save={save} onClose={close} />);
  const common = [
    canEdit && hasTools && { label: 'Move', icon: FolderInput, onSelect: move },
    !isReadOnly && hasTools && { label: 'Copy', icon: Copy, onSelect: copy },
    canEdit && !item.is_folder && (isDiagram || hasTools) && { label: 'Share', icon: Link2, onSelect: share },
    canEdit && { label: 'Delete', icon: Trash2, isDanger: true, onSelect: remove },
  ].filter((each) => each !== false);
  return (
    <>
      <Menu
        label={`Actions for ${item.title}`}
        items={[
          ...own,
          ...ofDiagram,
          ...common.map((each, place) => ({ ...each, startsGroup: place === 0 })),
        ]}
      />
      {dialog}
    </>
  );
}
