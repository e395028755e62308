import { REST, shareWork } from '@scratchwork/contracts';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { refreshAll } from '../api/query-client.ts';
import { callRoute, useRoute } from '../api/routes.ts';
import { useSpace } from '../api/space.ts';
import { callTool } from '../api/tools.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { type FormValues, SelectField, valuesOf } from '../ui/fields.tsx';
import { LifetimeField } from '../ui/LifetimeField.tsx';
import { useIsOffered } from '../ui/Offered.tsx';
import { ErrorNotice, Loaded } from '../ui/states.tsx';
import type { NamedItem } from './kinds.ts';
import { LinkList, liveLinks } from './LinkList.tsx';

interface Props {
  item: NamedItem;
  /** Saves what is on the screen, or throws. */
  save: () => Promise<void>;
  onClose: () => void;
}

export function ShareDialog({ item: { kind, id, title }, save, onClose }: Props): ReactElement {
  const space = useSpace();
  const workspaceId = space.workspace?.id;
  const isScene = kind === 'diagram';
  const hasTools = [useIsOffered('workbench'), useIsOffered('drafting')].every(Boolean);
  const shares = useRoute(REST.listShares, isScene ? { sceneId: id } : { workspaceId, kind, itemId: id });

  const makeLink = async (seconds: string): Promise<{ id: string; isPublic: boolean }> => {
    // A server that offers neither toolset can still share diagrams.
    if (isScene && !hasTools) {
      const expiresAt = seconds ? new Date(Date.now() + Number(seconds) * 1000).toISOString() : null;
      return callRoute(REST.createShare, { sceneId: id, expiresAt });
    }
    const { share_id = '' } = await callTool(space.id, shareWork, {
      kind,
      id,
      expires_in: seconds || undefined,
    });
    return { id: share_id, isPublic: false };
  };
  const create = useMutation({
    async mutationFn(values: FormValues) {
      await save();
      const link = await makeLink(values('lifetime'));
      const isPublic = values('audience') === 'anyone';
      if (isPublic !== link.isPublic) await callRoute(REST.updateShare, { shareId: link.id, isPublic });
    },
    // The link may have been made all the same.
    onError: () => void refreshAll(),
  });
  return (
    <Dialog title={`Share “${title}”`} onClose={onClose} isWide>
      <p className="muted">A link shows a read-only copy of it as it is now. Later changes stay private.</p>
      <form className="inline-form" onSubmit={(event) => create.mutate(valuesOf(event))}>
        <SelectField label="Opens for" name="audience">
          <option value="people">People who sign in here</option>
          <option value="anyone">Anyone with the link</option>
        </SelectField>
        <LifetimeField mayLast />
        <Button type="submit" variant="primary" isBusy={create.isPending}>
          Create link
        </Button>
      </form>
      <ErrorNotice error={create.error} />
      <Loaded query={shares}>
        {({ shares: all }) => {
          const links = liveLinks(all, space.id);
          return links.length > 0 && <LinkList links={links} />;
        }}
      </Loaded>
    </Dialog>
  );
}
