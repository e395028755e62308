/** SQL text for LanceDB. Only this module makes one, so that no value is ever spliced in raw. */
export type Filter = string & { readonly brand: 'Filter' };

type Value = string | number | bigint;

function literal(value: Value): string {
  if (typeof value === 'string') return `'${value.replaceAll("'", "''")}'`;
  if (typeof value === 'number' && !Number.isFinite(value))
    throw new RangeError('A filter takes only finite numbers.');
  return String(value);
}

/** Columns are names written in our code; values may be anyone's. */
export const filter = {
  oneOf: (column: string, values: readonly Value[]): Filter =>
    (values.length === 0 ? 'false' : `${column} IN (${values.map(literal).join(',')})`) as Filter,
  below: (column: string, value: number): Filter => `${column} < ${literal(value)}` as Filter,
  not: (part: Filter): Filter => `NOT (${part})` as Filter,
  present: (column: string): Filter => `${column} IS NOT NULL` as Filter,
  all: (...parts: Filter[]): Filter => (parts.map((part) => `(${part})`).join(' AND ') || 'true') as Filter,
  any: (...parts: Filter[]): Filter => (parts.map((part) => `(${part})`).join(' OR ') || 'false') as Filter,
};
