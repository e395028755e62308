import { type Drawing, type StoredElement, typedIn } from '@scratchwork/scene';

/** Longer than the gap between two saves of someone who is typing, and than a pause inside a word. */
const PAUSE_MS = 1500;

/** A label goes by its shape, since two people who label one shape at once make two elements. */
function textAt({ elements }: Drawing, open: StoredElement): string {
  const isIt = ({ id, containerId }: StoredElement): boolean =>
    id === open.id || (!!containerId && containerId === open.containerId);
  return elements.filter(isIt).map(typedIn).join();
}

/**
 * A text has one writer at a time. Whoever finds that someone else has saved it first types on in their own copy,
 * which is merged once both have paused. So whole phrases are merged, and never two streams of letters.
 */
export class TypingTurns {
  #texts = '';
  #changedAt = 0;

  mustWait(openId: string | undefined, base: Drawing, mine: Drawing, theirs: Drawing): boolean {
    const open = mine.elements.find(({ id }) => id === openId);
    if (!open) return false;
    const [was, my, their] = [base, mine, theirs].map((drawing) => textAt(drawing, open));
    if (my === was || their === was || my === their) return false;
    const texts = JSON.stringify([my, their]);
    if (texts !== this.#texts) [this.#texts, this.#changedAt] = [texts, Date.now()];
    return Date.now() - this.#changedAt < PAUSE_MS;
  }
}
