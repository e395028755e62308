import { buildSceneSearchText } from '@scratchwork/scene';
import { type RawBuilder, type SqlBool, sql } from 'kysely';
import type { Content } from './changes.ts';

/** PostgreSQL's text holds no NUL. */
export function searchTextOf(title: string, { elements }: Content): string {
  return buildSceneSearchText(title, elements).replaceAll('\0', '');
}

/** A query in the form that search text has. */
export function folded(query: string): string {
  return query.replace(/\s+/g, ' ').trim().toLowerCase();
}

export function searchTextHolds(query: string): RawBuilder<SqlBool> {
  const pattern = `%${folded(query).replace(/[!%_]/g, '!$&')}%`;
  return sql<SqlBool>`"searchText" like ${pattern} escape '!'`;
}
