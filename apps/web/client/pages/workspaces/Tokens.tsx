import { type ContextToken, REST, type SceneListing, type Workspace } from '@scratchwork/contracts';
import { useMutation } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNames } from '../../api/people.ts';
import { callRoute, useRoute } from '../../api/routes.ts';
import { useIsReadOnly } from '../../api/session.ts';
import { useSpace } from '../../api/space.ts';
import { Button } from '../../ui/Button.tsx';
import { ClientSetUp } from '../../ui/ClientSetUp.tsx';
import { CopyButton } from '../../ui/Copy.tsx';
import { Entry } from '../../ui/Entry.tsx';
import { type FormValues, SelectField, valuesOf } from '../../ui/fields.tsx';
import { LifetimeField } from '../../ui/LifetimeField.tsx';
import { ErrorNotice, Loaded, Notice } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { toastError } from '../../ui/toast.ts';

interface Props {
  workspaceId: string;
  scenes: SceneListing[] | undefined;
}

function NewToken({ workspaceId, scenes }: Props): ReactElement {
  const { canEdit } = useSpace();
  const {
    mutate,
    isPending,
    error,
    data: issued,
  } = useMutation({
    mutationFn: (values: FormValues) =>
      callRoute(REST.createContextToken, {
        workspaceId,
        write: values('access') === 'write',
        sceneId: values('scene') || undefined,
        ttlSeconds: Number(values('lifetime')),
      }),
    gcTime: 0,
  });
  return (
    <>
      <form className="card padded inline-form" onSubmit={(event) => mutate(valuesOf(event))}>
        <SelectField label="Access" name="access">
          {canEdit && <option value="write">Read and edit</option>}
          <option value="read">Read only</option>
        </SelectField>
        <SelectField label="Opens" name="scene">
          <option value="">All scenes</option>
          {scenes?.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </SelectField>
        <LifetimeField />
        <Button type="submit" variant="primary" isBusy={isPending}>
          Create token
        </Button>
      </form>
      <ErrorNotice error={error} />
      {issued && (
        <section className="card padded stack" aria-label="Your new token">
          <div className="row">
            <div className="grow" role="status">
              <h2>Your new token</h2>
              <p className="muted">
                It is shown only now. It ends <Time value={issued.expiresAt} />, or when it is revoked.
              </p>
            </div>
            <CopyButton text={issued.token} label="Copy the token alone" />
          </div>
          <ClientSetUp token={issued.token} />
        </section>
      )}
    </>
  );
}

function TokenRow({ token, scenes }: Pick<Props, 'scenes'> & { token: ContextToken }): ReactElement {
  const { id: tokenId, workspaceId, userId, sceneId, write, createdAt, expiresAt } = token;
  const nameOf = useNames();
  const isReadOnly = useIsReadOnly();
  const revoke = useMutation({
    mutationFn: () => callRoute(REST.revokeContextTokens, { workspaceId, tokenId }),
    onError: toastError,
  });
  const scene = scenes?.find(({ id }) => id === sceneId);
  const opens = scene ? `“${scene.title}”` : sceneId ? 'one scene' : 'all scenes';
  return (
    <Entry
      icon={KeyRound}
      title={`${nameOf(userId)} ${write ? 'reads and edits' : 'reads'} ${opens}`}
      detail={
        <>
          Made <Time value={createdAt} />, expires <Time value={expiresAt} />
        </>
      }
      actions={
        !isReadOnly && (
          <Button isBusy={revoke.isPending} onClick={() => revoke.mutate()}>
            Revoke
          </Button>
        )
      }
    />
  );
}

export function Tokens({
  workspace: { id: workspaceId, aiEnabled },
}: {
  workspace: Workspace;
}): ReactElement {
  const scenes = useRoute(REST.listScenes, { workspaceId }).data?.scenes;
  const query = useRoute(REST.listContextTokens, { workspaceId });
  const isReadOnly = useIsReadOnly();
  return (
    <div className="stack">
      <p className="muted">
        A context token lets your MCP client work on this workspace's scenes as you, and never with more
        rights than you have. Pads, notebooks and files need none.
      </p>
      {!aiEnabled && (
        <Notice tone="warning">
          AI is off in this workspace. No MCP client can open it until an admin allows AI in the settings.
        </Notice>
      )}
      {aiEnabled && !isReadOnly && <NewToken workspaceId={workspaceId} scenes={scenes} />}
      <Loaded query={query}>
        {({ tokens }) =>
          tokens.length > 0 && (
            <>
              <h2 id="tokens">Tokens in force</h2>
              <ul className="card list" aria-labelledby="tokens">
                {tokens.map((token) => (
                  <TokenRow key={token.id} token={token} scenes={scenes} />
                ))}
              </ul>
            </>
          )
        }
      </Loaded>
    </div>
  );
}
