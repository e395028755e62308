import { Check, CloudOff, Eye, LoaderCircle, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Avatar } from '../ui/Avatar.tsx';
import type { LiveState } from './live-scene.ts';

const MAX_FACES = 4;

function statusOf({
  save,
  isKept,
  isConnected,
  role,
}: LiveState): [label: string, icon: LucideIcon, tone?: string] {
  if (save.name === 'refused') return ['Not saved', TriangleAlert, 'danger'];
  if (save.name === 'waiting' && !isKept) return ['Offline, keep this tab open', CloudOff, 'danger'];
  if (save.name === 'waiting') return ['Offline, changes kept', CloudOff, 'warning'];
  if (save.name === 'saving') return ['Saving', LoaderCircle];
  if (!isConnected) return ['Reconnecting', CloudOff, 'warning'];
  return role === 'VIEWER' ? ['View only', Eye] : ['Saved', Check];
}

export function SaveStatus({ state }: { state: LiveState }): ReactElement {
  const [label, Icon, tone = ''] = statusOf(state);
  return (
    <span className={`badge ${tone}`} role="status" aria-label="Save state" title={label}>
      <Icon aria-hidden className={Icon === LoaderCircle ? 'spin' : undefined} />
      <span>{label}</span>
    </span>
  );
}

export function People({ names }: { names: string[] }): ReactElement | null {
  if (names.length === 0) return null;
  const label = `Also here: ${names.join(', ')}`;
  return (
    <span className="people" role="img" aria-label={label} title={label}>
      {names.slice(0, MAX_FACES).map((name) => (
        <Avatar key={name} name={name} />
      ))}
      {names.length > MAX_FACES && <small>+{names.length - MAX_FACES}</small>}
    </span>
  );
}
