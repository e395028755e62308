import { REST } from '@scratchwork/contracts';
import { useRoute } from './routes.ts';
import { useSession } from './session.ts';

/** Gives the name to show for a principal. A provider's subject is no name, so only its end is ever shown. */
export function useNames(): (principal: string) => string {
  const session = useSession().data;
  const options = { enabled: session?.authRequired, staleTime: 60_000, retryOnMount: false };
  const people = useRoute(REST.listPeople, {}, options).data?.people;
  return (principal) => {
    const own = principal === session?.principal ? session.name : undefined;
    const name = own ?? people?.find(({ id }) => id === principal)?.name ?? principal;
    return name.startsWith('oidc:') ? `Someone (…${name.slice(-4)})` : name;
  };
}
