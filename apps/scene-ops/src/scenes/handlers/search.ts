import { searchScenes } from '@scratchwork/contracts';
import { type Handler, implement } from '@scratchwork/service-kit';
import { sql } from 'kysely';
import { folded } from '../../folded.ts';
import { searchTextHolds, wordsToFind } from '../content/search-text.ts';
import type { Parts } from '../parts.ts';
import { reachableScenes } from './scenes.ts';

const [BEFORE, SNIPPET_LENGTH] = [60, 200];

function snippetOf(text: string, wanted: string[]): string {
  const compared = folded(text);
  const at = wanted.map((words) => compared.indexOf(words)).find((index) => index >= 0) ?? 0;
  const start = Math.max(0, at - BEFORE);
  const end = start + SNIPPET_LENGTH;
  return `${start > 0 ? '…' : ''}${text.slice(start, end).toWellFormed()}${end < text.length ? '…' : ''}`;
}

/** Ranks by how many of the query's words a scene holds, then by age. */
export function searchHandler({ database, policy }: Parts): Handler {
  return implement(searchScenes, ({ workspaceId, query: sent, limit }, caller) =>
    database.read(async (session) => {
      const access = await (workspaceId
        ? policy.workspace(session, caller, workspaceId)
        : policy.space(session, caller));
      const words = wordsToFind(sent);
      const marks = words.map((word) => sql`case when ${searchTextHolds(word)} then 1 else 0 end`);
      const count = sql<number>`(${sql.join(marks, sql` + `)})`;
      const { query } = await reachableScenes(access);
      const rows = await query
        .select(['id', 'title', 'searchText', count.as('found')])
        .where(count, '>', 0)
        .clearOrderBy()
        .orderBy('found', 'desc')
        .orderBy('updatedAt', 'desc')
        .limit(limit)
        .execute();
      return {
        hits: rows.map(({ id, title, searchText, found }) => ({
          id,
          title,
          snippet: snippetOf(searchText, [folded(sent), ...words]),
          score: found / words.length,
        })),
      };
    }),
  );
}
