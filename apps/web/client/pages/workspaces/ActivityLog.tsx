import { type Activity, REST, type Workspace } from '@scratchwork/contracts';
import { History } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useNames } from '../../api/people.ts';
import { useRoute } from '../../api/routes.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { ACTIONS, badgesOf, sentenceOf } from './describe-activity.ts';

function Row({ entry }: { entry: Activity }): ReactElement {
  const nameOf = useNames();
  const actor = nameOf(entry.actorUserId);
  return (
    <li className="entry">
      <Avatar name={actor} />
      <div className="entry-body">
        <p className="grow breaking">
          <b>{actor}</b> {sentenceOf(entry, nameOf)}
        </p>
        <div className="facts">
          {badgesOf(entry).map((text) => (
            <span key={text} className="badge">
              {text}
            </span>
          ))}
          <Time value={entry.createdAt} />
        </div>
      </div>
    </li>
  );
}

export function ActivityLog({ workspace: { id: workspaceId } }: { workspace: Workspace }): ReactElement {
  const [actor, setActor] = useState('');
  const [action, setAction] = useState('');
  const nameOf = useNames();
  const members = useRoute(REST.listMembers, { workspaceId }).data?.members;
  const query = useRoute(
    REST.listLogs,
    { workspaceId, actorUserId: actor || undefined, action: action || undefined },
    { refetchInterval: 10_000 },
  );
  return (
    <div className="stack">
      <div className="inline-form activity-filters">
        <SelectField label="Who" value={actor} onChange={({ target }) => setActor(target.value)}>
          <option value="">Anyone</option>
          {members?.map(({ userId }) => (
            <option key={userId} value={userId}>
              {nameOf(userId)}
            </option>
          ))}
        </SelectField>
        <SelectField label="What" value={action} onChange={({ target }) => setAction(target.value)}>
          <option value="">Anything</option>
          {[...ACTIONS].map(([code, [label]]) => (
            <option key={code} value={code}>
              {label}
            </option>
          ))}
        </SelectField>
      </div>
      <Loaded query={query}>
        {({ logs }) =>
          logs.length > 0 ? (
            <ul className="card list" aria-label="Activity">
              {logs.map((entry) => (
                <Row key={entry.id} entry={entry} />
              ))}
            </ul>
          ) : (
            <EmptyState icon={History} title="Nothing like that has happened" />
          )
        }
      </Loaded>
    </div>
  );
}
