import { type Person, REST, type WorkspaceMember, WorkspaceRoleSchema } from '@scratchwork/contracts';
import { type ReactElement, useState } from 'react';
import { useNames } from '../../api/people.ts';
import { callRoute, useRoute } from '../../api/routes.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { type FormValues, SelectField, TextField } from '../../ui/fields.tsx';
import { ErrorNotice } from '../../ui/states.tsx';
import { ROLE_NAMES } from './roles.ts';

export const ROLE_OPTIONS = Object.entries(ROLE_NAMES).map(([role, name]) => (
  <option key={role} value={role}>
    {name}
  </option>
));

/** The menu's value for "invite someone". A single space cannot be a principal. */
const INVITE = ' ';

interface Props {
  workspaceId: string;
  members: readonly WorkspaceMember[];
  onClose: () => void;
}

const isCalled = ({ id, name, email }: Person, typed: string): boolean =>
  [id, name, email].some((each) => each?.toLowerCase() === typed.toLowerCase());

export function AddMember({ workspaceId, members, onClose }: Props): ReactElement {
  const { data: { people = [] } = {}, error } = useRoute(REST.listPeople, {});
  const nameOf = useNames({ withEmail: true });
  const [chosen, choose] = useState('');
  const invite = chosen === INVITE;
  const add = async (values: FormValues): Promise<unknown> => {
    const userId = invite ? values('user').trim() : chosen;
    // Refuse to invite a known person under another spelling: bob could never accept an invitation for "Bob".
    const known = invite && people.find((person) => isCalled(person, userId));
    if (known) throw new Error(`This server knows ${nameOf(known.id)} already, so they need no invitation.`);
    const role = WorkspaceRoleSchema.parse(values('role'));
    return callRoute(REST.addMember, { workspaceId, userId, role, invite });
  };
  const others = people.filter(({ id }) => !members.some(({ userId }) => userId === id));
  return (
    <FormDialog title="Add a member" submitLabel={invite ? 'Invite' : 'Add'} onSubmit={add} onClose={onClose}>
      <ErrorNotice error={error} />
      <SelectField
        label="Person"
        hint={
          others.some(({ name }) => name.startsWith('oidc:')) &&
          '“Someone” has only used an agent so far. Their name appears once they sign in to the web app.'
        }
        required
        value={chosen}
        onChange={({ target }) => choose(target.value)}
      >
        <option value="" disabled>
          Choose someone
        </option>
        {others.map(({ id }) => (
          <option key={id} value={id}>
            {nameOf(id)}
          </option>
        ))}
        <option value={INVITE}>Invite someone who is not listed</option>
      </SelectField>
      {invite && (
        <TextField
          label="User name"
          name="user"
          required
          hint="Exactly the name that their token will have. Someone with a company account is listed once they have signed in."
        />
      )}
      <SelectField label="Role" name="role" defaultValue="MEMBER">
        {ROLE_OPTIONS}
      </SelectField>
    </FormDialog>
  );
}
