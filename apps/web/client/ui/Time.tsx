import type { ReactElement } from 'react';

const UNITS = [
  ['year', 365 * 86_400],
  ['month', 30 * 86_400],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;
const relative = new Intl.RelativeTimeFormat('en');

function fromNow(date: Date): string {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const unit = UNITS.find(([, length]) => Math.abs(seconds) >= length * 0.99);
  return unit ? relative.format(Math.round(seconds / unit[1]), unit[0]) : 'just now';
}

/** "3 hours ago", with the exact time as its tooltip. */
export function Time({ value }: { value: string | number }): ReactElement {
  const date = new Date(value);
  return (
    <time dateTime={date.toJSON()} title={date.toLocaleString()}>
      {fromNow(date)}
    </time>
  );
}
