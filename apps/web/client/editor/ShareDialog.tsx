import { REST, type Share } from '@scratchwork/contracts';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { callRoute, useRoute } from '../api/routes.ts';
import { usePrincipal } from '../api/session.ts';
import { Button } from '../ui/Button.tsx';
import { CopyButton } from '../ui/Copy.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { valuesOf } from '../ui/fields.tsx';
import { LifetimeField } from '../ui/LifetimeField.tsx';
import { ErrorNotice, Loaded } from '../ui/states.tsx';
import { Time } from '../ui/Time.tsx';

interface Props {
  sceneId: string;
  canEdit: boolean;
  /** Saves, so that the link holds what is on the screen, and says whether that worked. */
  flush: () => Promise<boolean>;
  onClose: () => void;
}

const isLive = ({ revokedAt, expiresAt }: Share): boolean =>
  !revokedAt && (!expiresAt || Date.parse(expiresAt) > Date.now());

export function ShareDialog({ sceneId, canEdit, flush, onClose }: Props): ReactElement {
  const principal = usePrincipal();
  const shares = useRoute(REST.listShares, { sceneId });
  const create = useMutation({
    async mutationFn(seconds: number) {
      if (!(await flush()))
        throw new Error('Your latest changes are not saved, so a link would show the scene without them.');
      return callRoute(REST.createShare, {
        sceneId,
        expiresAt: seconds ? new Date(Date.now() + seconds * 1000).toISOString() : null,
      });
    },
  });
  const revoke = useMutation({ mutationFn: (shareId: string) => callRoute(REST.revokeShare, { shareId }) });
  const row = (share: Share): ReactElement => {
    const url = new URL(share.url, location.href).href;
    return (
      <li key={share.id}>
        <div className="grow stack tight">
          <a className="truncate" href={url} target="_blank" rel="noreferrer">
            {url}
          </a>
          <small>
            Made by {share.createdById} <Time value={share.createdAt} /> ·{' '}
            {share.expiresAt ? (
              <>
                expires <Time value={share.expiresAt} />
              </>
            ) : (
              'never expires'
            )}
          </small>
        </div>
        <CopyButton text={url} label="Copy link" />
        {(canEdit || share.createdById === principal) && (
          <Button onClick={() => revoke.mutate(share.id)}>Revoke</Button>
        )}
      </li>
    );
  };
  return (
    <Dialog title="Share a snapshot" onClose={onClose} isWide>
      <p className="muted">
        Anyone with the link sees the scene as it is now, without signing in. Later changes stay private.
      </p>
      <form className="inline-form" onSubmit={(event) => create.mutate(Number(valuesOf(event)('lifetime')))}>
        <LifetimeField mayLast />
        <Button type="submit" variant="primary" isBusy={create.isPending}>
          Create link
        </Button>
      </form>
      <ErrorNotice error={create.error ?? revoke.error} />
      <Loaded query={shares}>
        {({ shares: all }) =>
          all.some(isLive) && <ul className="card list">{all.filter(isLive).map(row)}</ul>
        }
      </Loaded>
    </Dialog>
  );
}
