import { PERSONAL, REST, type Share } from '@scratchwork/contracts';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNames } from '../api/people.ts';
import { callRoute } from '../api/routes.ts';
import { useIsReadOnly, usePrincipal } from '../api/session.ts';
import { useSpace } from '../api/space.ts';
import { Button } from '../ui/Button.tsx';
import { CopyButton } from '../ui/Copy.tsx';
import { Entry } from '../ui/Entry.tsx';
import { ErrorNotice } from '../ui/states.tsx';
import { Time } from '../ui/Time.tsx';
import { lookOf } from './kinds.ts';

/** Those that are in force, and lead to something in this space. */
export function liveLinks(shares: readonly Share[], spaceId: string): Share[] {
  return shares.filter(
    ({ workspaceId, revokedAt, expiresAt }) =>
      (workspaceId ?? PERSONAL) === spaceId &&
      !revokedAt &&
      (!expiresAt || Date.parse(expiresAt) > Date.now()),
  );
}

export function LinkList({ links }: { links: readonly Share[] }): ReactElement {
  const { canEdit } = useSpace();
  const [principal, isReadOnly, nameOf] = [usePrincipal(), useIsReadOnly(), useNames()];
  const revoke = useMutation({ mutationFn: (shareId: string) => callRoute(REST.revokeShare, { shareId }) });
  const row = (link: Share): ReactElement => {
    const url = new URL(link.url, location.href).href;
    const canRevoke = canEdit || (link.createdById === principal && !isReadOnly);
    return (
      <Entry
        key={link.id}
        icon={lookOf(link).icon}
        title={link.title}
        detail={
          <>
            <a className="link-address truncate" href={url} target="_blank" rel="noreferrer">
              {url}
            </a>
            <span className="link-facts">
              <span className={link.isPublic ? 'badge warning' : 'badge'}>
                {link.isPublic ? 'No sign-in needed' : 'Sign-in needed'}
              </span>
              <span>
                Made by {nameOf(link.createdById)} <Time value={link.createdAt} />,{' '}
                {link.expiresAt ? (
                  <>
                    expires <Time value={link.expiresAt} />
                  </>
                ) : (
                  'never expires'
                )}
              </span>
            </span>
          </>
        }
        actions={
          <div className="row tight entry-actions">
            <CopyButton text={url} label="Copy link" />
            {canRevoke && (
              <Button
                isBusy={revoke.isPending && revoke.variables === link.id}
                onClick={() => revoke.mutate(link.id)}
              >
                Revoke
              </Button>
            )}
          </div>
        }
      />
    );
  };
  return (
    <>
      <ErrorNotice error={revoke.error} />
      <ul className="card list" aria-label="Links">
        {links.map(row)}
      </ul>
      <small>A link does not open while its item is deleted, or has moved to another space.</small>
    </>
  );
}
