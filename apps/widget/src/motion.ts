/** Whether the person has asked their system for less motion, which stills the sound too. */
export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
