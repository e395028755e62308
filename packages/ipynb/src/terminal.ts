const ESCAPE = '\x1b';
const BELL = '\x07';
/** Colours and cursor moves, links and titles, character sets, and at last a stray escape. */
const ANSI = new RegExp(
  String.raw`${ESCAPE}(?:\[[0-?]{0,64}[ -/]{0,8}[@-~]|\][^${BELL}${ESCAPE}]{0,4096}(?:${BELL}|${ESCAPE}\\)|[()][A-Z0-9]|[=>78]|)`,
  'g',
);

/** What is left of a line once each carriage return has sent the cursor back to its start. */
function overwrite(line: string): string {
  return line.split('\r').reduceRight((shown, earlier) => shown + earlier.slice(shown.length));
}

/** Text as a terminal would show it. */
export function plainText(raw: string): string {
  const text = raw.replace(ANSI, '');
  return text.includes('\r') ? text.split('\n').map(overwrite).join('\n') : text;
}
