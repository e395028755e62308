import { buildSceneSearchText } from '@scratchwork/scene';
import { type RawBuilder, type SqlBool, sql } from 'kysely';
import type { Content } from './changes.ts';

/** PostgreSQL's text holds no NUL. */
export function searchTextOf(title: string, { elements }: Content): string {
  return buildSceneSearchText(title, elements).replaceAll('\0', '');
}

/** Text in the form in which it is compared. Σ has two lower cases, chosen by where the word ends. */
export function folded(text: string): string {
  return text.replace(/\s+/g, ' ').trim().toLowerCase().replaceAll('ς', 'σ');
}

export function searchTextHolds(query: string): RawBuilder<SqlBool> {
  const pattern = `%${folded(query).replace(/[!%_]/g, '!$&')}%`;
  const text = pattern.includes('σ') ? sql`replace("searchText", 'ς', 'σ')` : sql`"searchText"`;
  return sql<SqlBool>`${text} like ${pattern} escape '!'`;
}
