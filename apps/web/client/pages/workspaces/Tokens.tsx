import { REST, type Workspace } from '@scratchwork/contracts';
import { useMutation } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { callRoute, useRoute } from '../../api/routes.ts';
import { Button } from '../../ui/Button.tsx';
import { ClientSetUp } from '../../ui/ClientSetUp.tsx';
import { CopyButton } from '../../ui/Copy.tsx';
import { type FormValues, SelectField, valuesOf } from '../../ui/fields.tsx';
import { LifetimeField } from '../../ui/LifetimeField.tsx';
import { EmptyState, ErrorNotice } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { mayEdit } from './roles.ts';

export function Tokens({ workspace }: { workspace: Workspace }): ReactElement {
  const workspaceId = workspace.id;
  const scenes = useRoute(REST.listScenes, { workspaceId }).data?.scenes;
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
  if (!workspace.aiEnabled) {
    return (
      <EmptyState icon={KeyRound} title="AI is off in this workspace">
        No MCP client can open it until an admin allows AI in the settings.
      </EmptyState>
    );
  }
  return (
    <div className="stack">
      <p className="muted">
        A context token lets your MCP client work in this workspace as you, and never with more rights than
        you have.
      </p>
      <form className="card padded inline-form" onSubmit={(event) => mutate(valuesOf(event))}>
        <SelectField label="Access" name="access">
          {mayEdit(workspace) && <option value="write">Read and edit</option>}
          <option value="read">Read only</option>
        </SelectField>
        <SelectField label="Opens" name="scene">
          <option value="">The whole workspace</option>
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
                It is shown only now. It ends <Time value={issued.expiresAt} />, or when you leave the
                workspace.
              </p>
            </div>
            <CopyButton text={issued.token} label="Copy the token alone" />
          </div>
          <ClientSetUp token={issued.token} />
        </section>
      )}
    </div>
  );
}
