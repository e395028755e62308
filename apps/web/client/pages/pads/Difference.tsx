import { diffWordsWithSpace, structuredPatch } from 'diff';
import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { counted } from '../../ui/format.ts';
import type { CellFields } from './cell-fields.ts';

/** Comparing runs on the page's own thread. Texts that would take longer are shown as one replacement. */
const LIMITS = { context: 1, timeout: 200 };
const LINES_AT_FIRST = 10;
const MORE_LINES = 500;
/** How much of the unchanged part of a long line is shown on each side of a change. */
const MARGIN = 80;

interface Row {
  sign: string;
  text: string;
  /** In the newer text, or in the older if it was removed. */
  line?: number;
  /** The line that it replaced, or that replaced it. */
  counterpart?: string;
}

/** Pairs the lines of each replacement that has as many new lines as old. */
function pairUp(rows: Row[]): void {
  const signs = rows.map(({ sign }) => sign).join('');
  for (const { index, 1: removed = '', 2: added = '' } of signs.matchAll(/(-+)(\+*)/g)) {
    if (removed.length !== added.length) continue;
    for (let place = index; place < index + removed.length; place++) {
      const [old, next] = [rows[place], rows[place + removed.length]] as [Row, Row];
      [old.counterpart, next.counterpart] = [next.text, old.text];
    }
  }
}

function rowsOf(before: string, after: string): Row[] {
  // The empty text has no lines, and any other counts its last line whether or not that ends.
  const [old = '', next = ''] = [before, after].map((text) => text && `${text}\n`);
  const signed = (sign: string, text: string): string[] =>
    text ? text.split('\n').map((line) => sign + line) : [];
  const hunks = structuredPatch('', '', old, next, '', '', LIMITS)?.hunks ?? [
    { oldStart: 1, newStart: 1, lines: [...signed('-', before), ...signed('+', after)] },
  ];
  const rows: Row[] = [];
  for (const { oldStart, newStart, lines } of hunks) {
    if (rows.length > 0) rows.push({ sign: ' ', text: '⋯' });
    let [oldLine, newLine] = [oldStart, newStart];
    for (const line of lines) {
      const sign = line.charAt(0);
      rows.push({ sign, text: line.slice(1), line: sign === '-' ? oldLine : newLine });
      if (sign !== '+') oldLine++;
      if (sign !== '-') newLine++;
    }
  }
  pairUp(rows);
  return rows;
}

function shortened(text: string): string {
  return text.length > 3 * MARGIN ? `${text.slice(0, MARGIN)} ⋯ ${text.slice(-MARGIN)}` : text;
}

/** The line, with the words that its counterpart lacks stressed. */
function wordsOf({ sign, text, counterpart }: Row): ReactNode {
  if (sign === ' ') return shortened(text);
  const parts =
    counterpart === undefined ? undefined : diffWordsWithSpace(counterpart, text, { timeout: 20 });
  if (!parts) return text;
  return parts.map(({ added, removed, value }, place) =>
    added ? <b key={place}>{value}</b> : !removed && shortened(value),
  );
}

const TAGS: Record<string, 'del' | 'ins'> = { '-': 'del', '+': 'ins' };

interface Props {
  before: string;
  after: string;
  /** Says what the lines are, if they are not the text of a cell. They then have no numbers. */
  caption?: string;
}

/** The lines that differ between two texts. */
export function Difference({ before, after, caption }: Props): ReactElement | null {
  const rows = useMemo(() => rowsOf(before, after), [before, after]);
  const [count, setCount] = useState(LINES_AT_FIRST);
  if (rows.length === 0) return null;
  return (
    <div className="difference">
      {caption && <small>{caption}</small>}
      {rows.slice(0, count).map((row, place) => {
        const Tag = TAGS[row.sign] ?? 'span';
        return (
          <Tag key={place} data-sign={row.sign} data-number={caption ? undefined : row.line}>
            <span>{wordsOf(row)}</span>
          </Tag>
        );
      })}
      {rows.length > count && (
        <Button variant="quiet" onClick={() => setCount(count + MORE_LINES)}>
          {counted(rows.length - count, 'more line')}
        </Button>
      )}
    </div>
  );
}

/** A side that is left out is a cell that does not exist. */
export function CellDifference({ before, after }: { before?: CellFields; after?: CellFields }): ReactElement {
  return (
    <>
      <Difference before={before?.text ?? ''} after={after?.text ?? ''} />
      {before && after && <Difference caption="Language" before={before.language} after={after.language} />}
      {before && after && <Difference caption="Schema" before={before.schema} after={after.schema} />}
    </>
  );
}
