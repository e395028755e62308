import { type Person, REST } from '@scratchwork/contracts';
import { queryClient } from './query-client.ts';
import { useRoute } from './routes.ts';
import { useSession } from './session.ts';

/**
 * The name to show for a principal. A provider's subject is not readable, so only its end is shown. People who share a
 * name always get their e-mail address too.
 */
function nameAmong(people: readonly Person[], principal: string, withEmail = false): string {
  const { name = principal, email } = people.find(({ id }) => id === principal) ?? {};
  const end = `…${principal.slice(-4)}`;
  if (name.startsWith('oidc:')) return `Someone (${email ?? end})`;
  const hasNamesake = people.some(
    (other) => other.id !== principal && other.name.toLowerCase() === name.toLowerCase(),
  );
  if (email && email !== name && (withEmail || hasNamesake)) return `${name} (${email})`;
  return hasNamesake && principal !== name ? `${name} (${end})` : name;
}

/** Gives the name to show for a principal. */
export function useNames({ withEmail = false } = {}): (principal: string) => string {
  const { authRequired, principal: id, name } = useSession().data ?? {};
  const options = { enabled: authRequired, staleTime: 60_000, retryOnMount: false };
  const people = useRoute(REST.listPeople, {}, options).data?.people ?? [];
  const known = id && name ? [...people, { id, name }] : people;
  return (principal) => nameAmong(known, principal, withEmail);
}

/** Replaces a provider's principals in a text, going by the people who are already loaded. */
export function withNames(text: string): string {
  const people = queryClient.getQueryData<{ people: Person[] }>([REST.listPeople.path, {}])?.people ?? [];
  return text.replaceAll(/"(oidc:[^"]+)"|oidc:\S*\w/g, (bare, quoted?: string) =>
    nameAmong(people, quoted ?? bare),
  );
}
