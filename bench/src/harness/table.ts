export interface Row {
  measure: string;
  figure: string;
  /** Absent, with `met`, from a figure that is given for context. */
  target?: string;
  met?: boolean;
}

/** Written straight after the number, such as `' ms'` or `'×'`. */
type Unit = string;

export function shown(value: number, unit: Unit = ''): string {
  const digits = Math.abs(value) >= 100 ? 0 : Math.abs(value) >= 10 ? 1 : 2;
  return `${value.toLocaleString('en-US', { maximumFractionDigits: digits })}${unit}`;
}

const COMPARISONS = {
  '≤': (value: number, bound: number): boolean => value <= bound,
  '≥': (value: number, bound: number): boolean => value >= bound,
  '>': (value: number, bound: number): boolean => value > bound,
};

/** A figure held against its target. `detail` gives the figures behind it. */
export function judged(
  measure: string,
  value: number,
  [comparison, bound, unit]: [keyof typeof COMPARISONS, number, Unit],
  detail?: string,
): Row {
  return {
    measure,
    figure: `${shown(value, unit)}${detail ? ` (${detail})` : ''}`,
    target: `${comparison} ${shown(bound, unit)}`,
    met: COMPARISONS[comparison](value, bound),
  };
}

/** Markdown, padded so that it also reads in a terminal. */
export function table(rows: readonly Row[]): string {
  const heading = ['Measure', 'Figure', 'Target', 'Result'];
  const body = rows.map(({ measure, figure, target = '', met }) => {
    return [measure, figure, target, met === undefined ? '' : met ? 'met' : 'missed'];
  });
  const widths = heading.map((_, column) =>
    Math.max(...[heading, ...body].map((cells) => cells[column]?.length ?? 0)),
  );
  return [heading, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`)
    .join('\n');
}
