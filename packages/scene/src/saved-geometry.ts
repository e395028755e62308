import { withDefaults } from './defaults.ts';
import { type Draft, type Entry, isComplete, isLinear, isPseudo, unbind } from './elements.ts';
import { freeId } from './extract.ts';

/** Whether its author placed and sized it, and left nothing to be worked out. */
function isPlaced(draft: Draft): boolean {
  if (draft.label || draft.start || draft.end || draft.children) return false;
  if (draft.x === undefined || draft.y === undefined) return false;
  if (isLinear(draft)) return (draft.points?.length ?? 0) > 1;
  return typeof draft.width === 'number' && typeof draft.height === 'number';
}

/**
 * Makes a saved drawing's elements complete without laying anything out again. A file that a program wrote often
 * lacks a seed or a version, and would else be taken for shorthand.
 */
export function keepingGeometry(entries: readonly Entry[]): Entry[] {
  const ids = new Set(entries.map((entry) => (isPseudo(entry) ? undefined : entry.id)));
  const [taken, seen] = [new Set(ids), new Set<string>()];
  const isGone = (id: string | null | undefined): boolean => !!id && !ids.has(id);
  return entries.map((entry, at) => {
    if (isPseudo(entry) || !isPlaced(entry)) return entry;
    // Of two elements with one id, the later would replace the earlier.
    const id = entry.id && !seen.has(entry.id) ? entry.id : freeId(entry.id || `${entry.type}_${at}`, taken);
    seen.add(id);
    // As Excalidraw does on opening a file, ties to what is no longer there are cut.
    const freed = unbind({ ...entry, id, ...(isGone(entry.containerId) && { containerId: null }) }, isGone);
    if (isComplete(freed)) return freed;
    const filled = withDefaults(freed, id);
    return isLinear(entry) ? { ...filled, x: entry.x, y: entry.y, points: entry.points } : filled;
  });
}
