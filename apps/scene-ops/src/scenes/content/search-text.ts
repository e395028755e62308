import { buildSceneSearchText } from '@scratchwork/scene';
import { type RawBuilder, type SqlBool, sql } from 'kysely';
import { folded } from '../../folded.ts';
import type { Content } from './changes.ts';

const MAX_WORDS = 20;

/** PostgreSQL's text holds no NUL. */
export function searchTextOf(title: string, { elements }: Content): string {
  return buildSceneSearchText(title, elements).replaceAll('\0', '');
}

export function wordsToFind(query: string): string[] {
  return [...new Set(folded(query).split(' '))].slice(0, MAX_WORDS);
}

export function searchTextHolds(query: string): RawBuilder<SqlBool> {
  const pattern = `%${folded(query).replace(/[!%_]/g, '!$&')}%`;
  const text = pattern.includes('σ') ? sql`replace("searchText", 'ς', 'σ')` : sql`"searchText"`;
  return sql<SqlBool>`${text} like ${pattern} escape '!'`;
}
