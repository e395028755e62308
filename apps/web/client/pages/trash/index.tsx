import { REST, type WorkItem } from '@scratchwork/contracts';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { callRoute } from '../../api/routes.ts';
import { useIsReadOnly } from '../../api/session.ts';
import { useSpace } from '../../api/space.ts';
import { lookOf } from '../../items/kinds.ts';
import { RestoreButton } from '../../items/restore.tsx';
import { WorkList } from '../../items/WorkList.tsx';
import { Entry } from '../../ui/Entry.tsx';
import { useIsOffered } from '../../ui/Offered.tsx';
import { Page } from '../../ui/Page.tsx';
import { EmptyState, Notice } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { ByAuthor } from '../authors.ts';
import { DeletedWorkspaces } from './DeletedWorkspaces.tsx';
import { EraseButton } from './EraseButton.tsx';

function Row({ item }: { item: WorkItem }): ReactElement {
  const space = useSpace();
  const { kind, id, version, title } = item;
  const { icon, label } = lookOf(item);
  const isPath = kind === 'notebook' || kind === 'file';
  return (
    <Entry
      icon={icon}
      title={isPath ? id : title}
      detail={
        <>
          {label} deleted <Time value={item.updated_at} />
          <ByAuthor change={item} />
        </>
      }
      actions={
        <div className="row tight entry-actions">
          {space.canEdit && <RestoreButton spaceId={space.id} item={item} />}
          {space.canManage && (
            <EraseButton
              name={title}
              onErase={() => callRoute(REST.emptyTrash, { workspace: space.id, kind, id, version })}
            />
          )}
        </div>
      }
    />
  );
}

export default function Trash(): ReactElement {
  const space = useSpace();
  const hasWorkbench = useIsOffered('workbench');
  const mayRestoreWorkspaces = [useIsOffered('workspaces'), !useIsReadOnly()].every(Boolean);
  return (
    <Page
      title="Trash"
      description={`What was deleted in ${space.workspace?.name ?? 'your personal space'} waits here, usually for 30 days. So does the original of anything that was moved to another space.`}
    >
      {hasWorkbench ? (
        <WorkList
          label="Trash"
          head={
            space.canManage && (
              <div className="row end">
                <EraseButton onErase={() => callRoute(REST.emptyTrash, { workspace: space.id })} />
              </div>
            )
          }
          input={{ workspace: space.id, state: 'trash', limit: 50 }}
          row={(item) => <Row key={[item.kind, item.id, item.version].join()} item={item} />}
          whenEmpty={<EmptyState icon={Trash2} title="The trash is empty" />}
        />
      ) : (
        <Notice tone="warning">Listing the trash is switched off: it needs the workbench toolset.</Notice>
      )}
      {mayRestoreWorkspaces && <DeletedWorkspaces />}
    </Page>
  );
}
