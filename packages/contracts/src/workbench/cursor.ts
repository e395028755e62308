import { z } from 'zod';
import type { Paging } from '../replies/paging.ts';

// A cursor of list_work is the time of the last item given, and how many items of that same time have been given.
// So work that changes between two pages does not shift the later ones.

type Dated = { updated_at: string };

export const Cursor = z
  .string()
  .refine((text) => /^\d{1,15}_\d{1,6}$/.test(text), 'expected a next_cursor of list_work');

export function readCursor(cursor: string | undefined): { until?: number; given: number } {
  const [until, given = 0] = cursor?.split('_').map(Number) ?? [];
  return { until, given };
}

/** The cursor after these items, which were those after `cursor`. */
export function cursorAfter(items: readonly Dated[], cursor: string | undefined): string {
  const { until, given } = readCursor(cursor);
  const last = items.at(-1)?.updated_at ?? '';
  const time = Date.parse(last);
  return `${time}_${items.filter(({ updated_at }) => updated_at === last).length + (time === until ? given : 0)}`;
}

export const byCursor: Paging = {
  size: ({ items }) => (items as Dated[]).length,
  first: (whole, count, input) => {
    const items = (whole.items as Dated[]).slice(0, count);
    const cursor = cursorAfter(items, input.cursor as string | undefined);
    return { output: { ...whole, items, next_cursor: cursor }, next: { cursor } };
  },
};
