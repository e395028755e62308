export const GENERATED_NOTICE =
  '<!-- Generated from packages/contracts by `pnpm docs:generate`. Edit the contracts, not this file. -->';

export function code(value: unknown): string {
  return `\`${String(value)}\``;
}

/** Keeps prose from being read as HTML or emphasis. Its code spans stay as they are. */
export function prose(text: string): string {
  return text.replace(/`[^`]*`|[<*]/g, (match) => (match.length === 1 ? `\\${match}` : match));
}

export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`;
  return [line(headings), `|${'---|'.repeat(headings.length)}`, ...rows.map(line)].join('\n');
}

export function page(blocks: readonly string[]): string {
  return `${blocks.join('\n\n')}\n`;
}
