// The router's own `useSearch` decodes the query, so a name that holds "%20" would be decoded twice.
import { useSearch } from 'wouter/use-browser-location';

export function useSearchParams(): URLSearchParams {
  return new URLSearchParams(useSearch());
}

/** An address with a query. Empty values are left out. */
export function withQuery(path: string, values: Record<string, string | null | undefined>): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) if (value) query.set(name, value);
  return query.size > 0 ? `${path}?${query}` : path;
}
