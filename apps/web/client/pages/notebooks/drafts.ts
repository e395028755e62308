import { type Cell, findAgain, type Notebook, textOf } from '@scratchwork/ipynb';
import { currentPrincipal } from '../../api/session.ts';
import { readStored, writeStored } from '../../ui/storage.ts';
import { draftKey, holdUnsaved } from '../../ui/unsaved.ts';

/** A cell as the person saw it, by which it is found again after other people's edits. */
export interface SeenCell {
  id?: string;
  cell_type: string;
  source: string;
  index: number;
}

/** Text that is not saved yet. */
export interface Draft {
  key: string;
  base: SeenCell;
  text: string;
  /** What a save has sent. If the cell turns out to hold this, the change is the person's own. */
  sent?: string;
}

const held = holdUnsaved<readonly Draft[]>();

export function seen({ id, cell_type, source }: Cell, index: number): SeenCell {
  return { id, cell_type, source: textOf(source), index };
}

/** Where the cell is, provided that it still has that source. */
export function findUnchanged(notebook: Notebook, cell: SeenCell): number | undefined {
  return findAgain(notebook, { ...cell }, cell.index);
}

/** Where the cell is, whatever it holds now. One without an id, as before format 4.5, is known only by its source. */
export function findCell(notebook: Notebook, cell: SeenCell): number | undefined {
  const byId = cell.id === undefined ? -1 : notebook.cells.findIndex(({ id }) => id === cell.id);
  return findUnchanged(notebook, cell) ?? (byId < 0 ? undefined : byId);
}

/** The drafts by the index of their cell, and those whose cell has gone. */
export function placeDrafts(
  notebook: Notebook | undefined,
  drafts: readonly Draft[],
): { placed: Map<number, Draft>; stranded: Draft[] } {
  const placed = new Map<number, Draft>();
  const stranded: Draft[] = [];
  for (const draft of drafts) {
    const index = notebook && findCell(notebook, draft.base);
    if (index === undefined || placed.has(index)) stranded.push(draft);
    else placed.set(index, draft);
  }
  return { placed, stranded };
}

/** Drafts outlast a visit to another page, a reload, and having to sign in again. */
export function draftStorage(
  spaceId: string,
  path: string,
): { read(): readonly Draft[]; write(drafts: readonly Draft[]): void } {
  const key = draftKey(currentPrincipal(), spaceId, 'notebook', path);
  const stored = readStored<Draft[]>(key, 'sessionStorage');
  if (stored && !held.has(key)) held.set(key, stored);
  return {
    read: () => held.get(key) ?? [],
    write(drafts) {
      if (drafts.length > 0) held.set(key, drafts);
      else held.delete(key);
      // If the write fails, remove the stored draft, so that an older text is not taken for this one.
      if (!writeStored(key, held.get(key), 'sessionStorage')) writeStored(key, undefined, 'sessionStorage');
    },
  };
}

/** Lets unsaved text follow its notebook to a new path. */
export function moveDrafts(spaceId: string, path: string, to: string): void {
  const [from, into] = [draftStorage(spaceId, path), draftStorage(spaceId, to)];
  into.write([...into.read(), ...from.read()]);
  from.write([]);
}
