import {
  checkEntry,
  drawnAs,
  type Entry,
  excludeIncompleteLastItem,
  noteAsBox,
  parsePartialElements,
} from '@scratchwork/scene';

/** Its closing brace arrives before the next item begins, and nothing is drawn for it, so it need not wait. */
function isInstruction(item: unknown): boolean {
  const { type } = (item ?? {}) as { type?: unknown };
  return type === 'restoreCheckpoint' || type === 'delete';
}

/** The entries to draw from `elements` as far as it has arrived. What the server would refuse is skipped. */
export function entriesOf(elements: unknown, isFinal: boolean): Entry[] {
  const isText = typeof elements === 'string';
  const items: unknown[] = isText ? parsePartialElements(elements) : Array.isArray(elements) ? elements : [];
  // In an array that the host healed, even an instruction's id may be cut short.
  const isWhole = isFinal || (isText && isInstruction(items.at(-1)));
  return (isWhole ? items : excludeIncompleteLastItem(items)).flatMap((item) =>
    checkEntry(noteAsBox(item)) ? [] : drawnAs(item),
  );
}
