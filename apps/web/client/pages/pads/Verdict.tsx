import type { Finding } from '@scratchwork/contracts';
import { Check, CircleX } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Mark } from '../../ui/Code.tsx';
import { counted } from '../../ui/format.ts';
import type { Verdict } from './use-draft-check.ts';

export function marksOf({ errors, warnings }: Verdict, wasAsked: boolean): Mark[] {
  const mark = (tone: Mark['tone']) => (finding: Finding) => ({
    tone,
    message: finding.message,
    line: finding.details?.line,
    column: finding.details?.column,
  });
  // Nobody needs telling that a language has no checker, unless they asked for a check.
  const worthSaying = warnings.filter(
    ({ code, details }) => wasAsked || code !== 'VALIDATION_SKIPPED' || details,
  );
  return [...errors.map(mark('danger')), ...worthSaying.map(mark('warning'))];
}

export function VerdictBadge({ verdict }: { verdict: Verdict }): ReactElement | null {
  const { valid, checked, errors, details } = verdict;
  if (!valid) {
    return (
      <span className="badge danger">
        <CircleX aria-hidden />
        {counted(errors.length, 'error')}
      </span>
    );
  }
  if (!checked) {
    return (
      <span className="badge" title={details.reason}>
        Not checked
      </span>
    );
  }
  if (!details.schema_valid) return null;
  return (
    <span className="badge success">
      <Check aria-hidden />
      Fits its schema
    </span>
  );
}
