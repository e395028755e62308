import { REST, type Team } from '@scratchwork/contracts';
import { Plus, Trash2, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNames } from '../../api/people.ts';
import { callRoute } from '../../api/routes.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { FormDialog, type OpenDialog } from '../../ui/Dialog.tsx';
import { SelectField } from '../../ui/fields.tsx';

export const DIAGRAMS_ONLY =
  'Teams and collections restrict diagrams only. Pads, notebooks and files are open to every member.';

/** Members or collections: the ids that a team has, and those that the user can choose from. */
export interface TeamList {
  held: string[];
  choices: string[];
}

interface Props {
  team: Team;
  members: TeamList;
  collections: TeamList;
  /** The collections' paths, by id. */
  paths: Map<string, string>;
  canManage: boolean;
  openDialog: OpenDialog;
}

interface PartProps extends Pick<Props, 'team' | 'canManage' | 'openDialog'> {
  noun: 'Member' | 'Collection';
  list: TeamList;
  nameOf: (id: string) => string;
  addHint: string;
  removeHint: string;
  add: (id: string) => Promise<unknown>;
  remove: (id: string) => Promise<unknown>;
}

function Part({
  team,
  noun,
  list: { held, choices },
  nameOf,
  canManage,
  openDialog,
  ...change
}: PartProps): ReactElement {
  const others = choices.filter((id) => !held.includes(id));
  const adding = `Add a ${noun.toLowerCase()} to ${team.name}`;
  const askToAdd = (): void =>
    openDialog((close) => (
      <FormDialog
        title={adding}
        submitLabel="Add"
        onSubmit={(values) => change.add(values('id'))}
        onClose={close}
      >
        <SelectField label={noun} name="id" hint={change.addHint}>
          {others.map((id) => (
            <option key={id} value={id}>
              {nameOf(id)}
            </option>
          ))}
        </SelectField>
      </FormDialog>
    ));
  const chip = (id: string): ReactElement => {
    const name = nameOf(id);
    const removing = `Remove ${name} from ${team.name}`;
    const askToRemove = (): void =>
      openDialog((close) => (
        <FormDialog
          title={`${removing}?`}
          submitLabel="Remove"
          isDanger
          onSubmit={() => change.remove(id)}
          onClose={close}
        >
          <p>{change.removeHint}</p>
        </FormDialog>
      ));
    return (
      <span key={id} className="chip">
        <span className="truncate" title={name}>
          {name}
        </span>
        {canManage && <IconButton icon={X} label={removing} onClick={askToRemove} />}
      </span>
    );
  };
  return (
    <>
      <dt>{noun}s</dt>
      <dd className="row wrap">
        {held.length === 0 && <span className="muted">None</span>}
        {held.map(chip)}
        {canManage && others.length > 0 && (
          <Button variant="quiet" icon={Plus} aria-label={adding} onClick={askToAdd}>
            Add
          </Button>
        )}
      </dd>
    </>
  );
}

export function TeamCard({ members, collections, paths, ...shared }: Props): ReactElement {
  const nameOf = useNames();
  const { team, canManage, openDialog } = shared;
  const ids = { workspaceId: team.workspaceId, teamId: team.id };
  const askToDelete = (): void =>
    openDialog((close) => (
      <FormDialog
        title={`Delete “${team.name}”?`}
        submitLabel="Delete"
        isDanger
        onSubmit={() => callRoute(REST.deleteTeam, ids)}
        onClose={close}
      >
        <p>Its members stay in the workspace, and its collections are kept.</p>
      </FormDialog>
    ));
  return (
    <section className="card team" aria-label={team.name}>
      <div className="row">
        <h2 className="grow">{team.name}</h2>
        {canManage && <IconButton icon={Trash2} label={`Delete ${team.name}`} onClick={askToDelete} />}
      </div>
      <dl>
        <Part
          {...shared}
          noun="Member"
          list={members}
          nameOf={nameOf}
          addHint="They can then open the team's collections."
          removeHint="They lose the collections that only this team gives them."
          add={(userId) => callRoute(REST.addTeamMember, { ...ids, userId })}
          remove={(userId) => callRoute(REST.removeTeamMember, { ...ids, userId })}
        />
        <Part
          {...shared}
          noun="Collection"
          list={collections}
          nameOf={(id) => paths.get(id) ?? ''}
          addHint={`Only members of its teams can then open it. That holds for admins too. ${DIAGRAMS_ONLY}`}
          removeHint="If it has no other team, the whole workspace can open it again."
          add={(collectionId) => callRoute(REST.linkCollection, { ...ids, collectionId })}
          remove={(collectionId) => callRoute(REST.unlinkCollection, { ...ids, collectionId })}
        />
      </dl>
    </section>
  );
}
