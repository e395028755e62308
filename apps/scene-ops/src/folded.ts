/** Text in the form in which it is compared. Σ has two lower cases, chosen by where the word ends. */
export function folded(text: string): string {
  return text.replace(/\s+/g, ' ').trim().toLowerCase().replaceAll('ς', 'σ');
}
