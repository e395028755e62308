import { type ItemVersion, REST } from '@scratchwork/contracts';
import { useMutation } from '@tanstack/react-query';
import { Download, History } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useRoute } from '../../api/routes.ts';
import { useSpace } from '../../api/space.ts';
import { ItemMenu } from '../../items/ItemMenu.tsx';
import type { NamedItem } from '../../items/kinds.ts';
import { restoreItem } from '../../items/restore.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog, useDialog } from '../../ui/Dialog.tsx';
import { Entry } from '../../ui/Entry.tsx';
import { useIsOffered } from '../../ui/Offered.tsx';
import { ErrorNotice, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { ByAuthor } from '../authors.ts';
import { folderLink, spaceLink } from '../links.ts';
import { useFileMenu } from './file-dialogs.tsx';
import { downloadFile, folderOf } from './files.ts';

function VersionsDialog({
  item: { kind, id },
  onClose,
}: {
  item: NamedItem;
  onClose: () => void;
}): ReactElement {
  const space = useSpace();
  const canRestore = useIsOffered('workbench') && space.canEdit;
  const query = useRoute(REST.listVersions, { workspace: space.id, kind, id }, { gcTime: 0 });
  const restore = useMutation({
    mutationFn: (version: string) => restoreItem(space.id, { kind, id, version }),
    onSuccess: onClose,
  });
  const row = (earlier: ItemVersion): ReactElement => (
    <Entry
      key={earlier.version}
      icon={History}
      title={new Date(earlier.at).toLocaleString()}
      detail={
        <>
          <Time value={earlier.at} />
          <ByAuthor change={earlier} />
        </>
      }
      actions={
        canRestore && (
          <Button isBusy={restore.isPending} onClick={() => restore.mutate(earlier.version)}>
            Restore
          </Button>
        )
      }
    />
  );
  return (
    <Dialog title="History" isWide onClose={onClose}>
      <p className="muted">
        A version is kept when a tool or an upload overwrites it, but not when code does. Restoring can be
        undone here too.
      </p>
      <ErrorNotice error={restore.error} />
      <Loaded query={query}>
        {({ versions }) => {
          const earlier = versions.filter(({ state }) => state === 'earlier');
          if (earlier.length === 0) return <p>No earlier versions are kept.</p>;
          return (
            <ul className="card list" aria-label="Earlier versions">
              {earlier.map(row)}
            </ul>
          );
        }}
      </Loaded>
    </Dialog>
  );
}

/** The buttons at the top of a notebook's, file's or folder's page. `children` stand before the menu. */
export function FileActions({ item, children }: { item: NamedItem; children?: ReactNode }): ReactElement {
  const spaceId = useSpace().id;
  const [, navigate] = useLocation();
  const [dialog, openDialog] = useDialog();
  const own = useFileMenu(item, true, openDialog);
  const list =
    item.kind === 'notebook' ? spaceLink(spaceId, '/notebooks') : folderLink(spaceId, folderOf(item.id));
  return (
    <>
      {!item.is_folder && (
        <>
          <Button
            icon={History}
            onClick={() => openDialog((close) => <VersionsDialog item={item} onClose={close} />)}
          >
            History
          </Button>
          <Button icon={Download} onClick={() => downloadFile(spaceId, item.id)}>
            Download
          </Button>
        </>
      )}
      {children}
      <ItemMenu item={item} own={own} onGone={() => navigate(list, { replace: true })} />
      {dialog}
    </>
  );
}
