import { Check, CloudOff, Eye, LoaderCircle, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNames } from '../api/people.ts';
import { Avatar } from '../ui/Avatar.tsx';
import type { LiveState } from './live-scene.ts';

const MAX_FACES = 4;

function statusOf(
  { save, isKept, isConnected }: LiveState,
  canEdit: boolean,
): [label: string, icon: LucideIcon, tone?: string] {
  if (save.name === 'refused') return ['Not saved', TriangleAlert, 'danger'];
  if (save.name === 'waiting' && !isKept) return ['Offline, keep this tab open', CloudOff, 'danger'];
  if (save.name === 'waiting') return ['Offline, changes kept', CloudOff, 'warning'];
  if (save.name === 'saving') return ['Saving', LoaderCircle];
  if (!isConnected) return ['Reconnecting', CloudOff, 'warning'];
  return canEdit ? ['Saved', Check] : ['View only', Eye];
}

export function SaveStatus({ state, canEdit }: { state: LiveState; canEdit: boolean }): ReactElement {
  const [label, Icon, tone = ''] = statusOf(state, canEdit);
  return (
    <span className={`badge ${tone}`} role="status" aria-label="Save state" title={label}>
      <Icon aria-hidden className={Icon === LoaderCircle ? 'spin' : undefined} />
      <span>{label}</span>
    </span>
  );
}

export function People({ principals }: { principals: string[] }): ReactElement | null {
  const names = principals.map(useNames());
  if (names.length === 0) return null;
  const label = `Also here: ${names.join(', ')}`;
  return (
    <span className="people" role="img" aria-label={label} title={label}>
      {names.slice(0, MAX_FACES).map((name, place) => (
        <Avatar key={principals[place]} name={name} />
      ))}
      {names.length > MAX_FACES && <small>+{names.length - MAX_FACES}</small>}
    </span>
  );
}
