import { z } from 'zod';
import { UNIT_MS } from '../time-units.ts';

const MAX_LIFETIME_MS = 10 * 365 * UNIT_MS.d;

/** Milliseconds of a length of time such as `2d` or `3 hours`, or NaN. */
export function lengthOfTime(text: string): number {
  const [, count, unit = ''] =
    /^(\d{1,9}(?:\.\d+)?) ?(s|sec|second|m|min|minute|h|hr|hour|d|day|w|week)s?$/.exec(
      text.trim().replace(/[DHW]$/, (letter) => letter.toLowerCase()),
    ) ?? [];
  return text.trim().endsWith('ms') ? Number.NaN : Number(count) * UNIT_MS[unit[0] as keyof typeof UNIT_MS];
}

/** Epoch milliseconds of an ISO time or of an age, or NaN. A time without a zone is in UTC, as results are. */
export function timeOf(text: string, now: number): number {
  const written = text.trim();
  if (!/^\d{4}-\d\d-\d\d/.test(written)) return now - lengthOfTime(written);
  // Date.parse takes 30 February for a day in March.
  const day = written.slice(0, 10);
  if (new Date(day).toJSON()?.slice(0, 10) !== day) return Number.NaN;
  return Date.parse(/[T ]\d\d:\d\d[\d:.]*$/.test(written) ? `${written}Z` : written);
}

export const Since = z
  .string()
  .refine(
    (text) => !Number.isNaN(timeOf(text, 0)),
    'expected a time such as 2026-03-01T09:00:00Z, or an age such as 30m, 12h, 2d or 1w',
  );

/** A number is seconds. */
export const Lifetime = z.preprocess(
  (text: string) => (/^\d+$/.test(String(text)) ? `${text}s` : text),
  z
    .string()
    .refine(
      (text) => lengthOfTime(text) >= UNIT_MS.s && lengthOfTime(text) <= MAX_LIFETIME_MS,
      'expected a length of time such as 30m, 12h or 7d, of at most ten years',
    ),
);
