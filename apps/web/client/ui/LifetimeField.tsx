import type { ReactElement } from 'react';
import { SelectField } from './fields.tsx';

const DAY = 86_400;
const LIFETIMES = {
  '1 hour': 3600,
  '1 day': DAY,
  '7 days': 7 * DAY,
  '30 days': 30 * DAY,
  '1 year': 365 * DAY,
};

/** The form field `lifetime`, in seconds. `mayLast` adds "Never", whose value is empty. */
export function LifetimeField({ mayLast }: { mayLast?: boolean }): ReactElement {
  return (
    <SelectField label="Expires" name="lifetime" defaultValue={30 * DAY}>
      {Object.entries(LIFETIMES).map(([label, seconds]) => (
        <option key={label} value={seconds}>
          In {label}
        </option>
      ))}
      {mayLast && <option value="">Never</option>}
    </SelectField>
  );
}
