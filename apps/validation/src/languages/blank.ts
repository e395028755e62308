/** Spaces in place of all but the line ends, so that what follows keeps its position. */
export function blank(text: string): string {
  return text.replace(/[^\n]+/g, (run) => ' '.repeat(run.length));
}
