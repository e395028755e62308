import { generateNKeysBetween } from 'fractional-indexing';
import type { Named } from '../convert.ts';
import { isOrderKey } from '../elements.ts';

const keyOf = ({ index }: Named): string | undefined => (index && isOrderKey(index) ? index : undefined);

/** Puts each element that was given a new key where the key says. On a tie it goes above the one that was there. */
export function restack(elements: Named[], rekeyed: ReadonlySet<string>): Named[] {
  const moves = (element: Named): boolean => rekeyed.has(element.id) && keyOf(element) !== undefined;
  const moved = elements.filter(moves).sort((a, b) => compare(a.index ?? '', b.index ?? ''));
  if (moved.length === 0) return elements;
  const stacked: Named[] = [];
  let next = 0;
  for (const element of elements) {
    if (moves(element)) continue;
    const key = keyOf(element) ?? '';
    for (let one = moved[next]; one?.index && one.index < key; one = moved[++next]) stacked.push(one);
    stacked.push(element);
  }
  return [...stacked, ...moved.slice(next)];
}

function compare(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** Makes the keys rise with the list, as Excalidraw would on loading it, so that opening a scene is no edit. */
export function withOrderKeys(elements: Named[]): Named[] {
  const keyed: Named[] = [];
  let waiting: Named[] = [];
  let below: string | undefined;
  const fillUpTo = (above: string | undefined): void => {
    const keys = generateNKeysBetween(below, above, waiting.length);
    for (const [at, element] of waiting.entries()) keyed.push({ ...element, index: keys[at] });
    waiting = [];
  };
  for (const element of elements) {
    const key = keyOf(element);
    if (key === undefined || (below !== undefined && key <= below)) {
      waiting.push(element);
      continue;
    }
    if (waiting.length > 0) fillUpTo(key);
    keyed.push(element);
    below = key;
  }
  if (waiting.length > 0) fillUpTo(undefined);
  return keyed;
}
