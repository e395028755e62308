const ESCAPE = '\x1b';
const BELL = '\x07';
/** Colours and cursor moves, links and titles, character sets, and at last a stray escape. */
const ANSI = new RegExp(
  String.raw`${ESCAPE}(?:\[[0-?]{0,64}[ -/]{0,8}[@-~]|\][^${BELL}${ESCAPE}]{0,4096}(?:${BELL}|${ESCAPE}\\)|[()][A-Z0-9]|[=>78]|)`,
  'g',
);
const DATA_URI = /(?<=;base64,)[A-Za-z0-9+/=]{40,}/g;

/** What is left of a line once each carriage return has sent the cursor back to its start. */
function overwrite(line: string): string {
  return line.split('\r').reduceRight((shown, earlier) => shown + earlier.slice(shown.length));
}

/** Text as a terminal would show it. */
export function plainText(raw: string): string {
  const text = raw.replace(ANSI, '');
  return text.includes('\r') ? text.split('\n').map(overwrite).join('\n') : text;
}

/** HTML and Markdown may hold whole images. */
export function withoutEmbeddedData(text: string): string {
  return text.replace(DATA_URI, '…');
}

export function omission(count: number, unit: string): string {
  return `\n… ${count} ${unit} left out …\n`;
}

/** The head and tail of a text, within `limit` characters. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const half = Math.floor(Math.max(0, limit - omission(text.length, 'characters').length) / 2);
  return (
    text.slice(0, half) +
    omission(text.length - 2 * half, 'characters') +
    text.slice(text.length - half)
  ).toWellFormed();
}
