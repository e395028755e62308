import {
  type Box,
  type Camera,
  type Draft,
  type Entry,
  ERASED,
  isPseudo,
  type PseudoElement,
  REPLACED,
  unbind,
} from './elements.ts';

export interface Extracted {
  /** The last camera's. */
  viewport: Box | null;
  /** In stacking order. Deleted ones keep their slot, all but invisible. */
  drawElements: Draft[];
  restoreId: string | null;
  deleteIds: Set<string>;
}

const LABEL_SUFFIX = '_label';

export function viewportOf({ x, y, width, height }: Camera): Box {
  return { x: x ?? 0, y: y ?? 0, width, height };
}

function idsToDelete({ ids, id }: PseudoElement & { type: 'delete' }): string[] {
  const listed = ids ?? id ?? '';
  return (typeof listed === 'string' ? listed.split(',') : listed).map((one) => one.trim()).filter(Boolean);
}

const erased = (draft: Draft): Draft => ({ ...draft, opacity: 1, [ERASED]: true });

/** The elements of a scene while its entries are applied one by one. */
class Slots {
  /** `step` is the position of the entry that filled the slot. */
  readonly #slots = new Map<string, { draft: Draft; step: number }>();
  readonly #deletedAt = new Map<string, number>();
  /** When each element last lost its old label, by being deleted or replaced. */
  readonly #clearedAt = new Map<string, number>();

  put(draft: Draft, id: string, step: number): void {
    const old = this.#slots.get(id)?.draft;
    if (old?.[ERASED]) this.#slots.delete(id);
    if (!old || old[ERASED]) return void this.#slots.set(id, { draft: { ...draft, id }, step });
    // Text with no place of its own, sent under a label's id, rewords that label.
    const rewords = draft.type === 'text' && old.containerId && draft.x === undefined;
    const inherited = rewords
      ? { containerId: old.containerId, strokeColor: old.strokeColor, fontSize: old.fontSize }
      : {};
    this.#slots.set(id, { draft: { ...inherited, ...draft, id, [REPLACED]: old[REPLACED] ?? old }, step });
    if (!draft.boundElements?.some(({ type }) => type === 'text')) this.#clearedAt.set(id, step);
  }

  remove(id: string, step: number): void {
    const slot = this.#slots.get(id);
    if (slot) {
      slot.draft = erased(slot.draft);
      this.#deletedAt.set(id, step);
      this.#clearedAt.set(id, step);
    } else if (id.endsWith(LABEL_SUFFIX)) {
      const container = this.#slots.get(id.slice(0, -LABEL_SUFFIX.length));
      if (container) container.draft = { ...container.draft, label: undefined };
    }
  }

  /** The final elements, after labels and arrows have been updated for the deletion of what they were bound to. */
  settle(): Draft[] {
    const since = (times: Map<string, number>, id: string | null | undefined, step: number): boolean =>
      (times.get(id ?? '') ?? -1) > step;
    return [...this.#slots.values()].flatMap(({ draft, step }) => {
      // A figure is a group with the id of its main part, and goes when that does.
      const isDeletedFigure = (group: string): boolean =>
        since(this.#deletedAt, group, step) && !!this.#slots.get(group)?.draft.groupIds?.includes(group);
      if (draft.groupIds?.some(isDeletedFigure)) return [erased(draft)];
      if (since(this.#clearedAt, draft.containerId, step)) {
        return this.#slots.get(draft.containerId ?? '')?.draft[ERASED] ? [erased(draft)] : [];
      }
      // An arrow with no points still needs its targets to be routed, so it is unbound only after that.
      return [draft.points ? unbind(draft, (target) => since(this.#deletedAt, target, step)) : draft];
    });
  }
}

/** Applies the entries in order. To build on a checkpoint, put its elements first. */
export function extractViewportAndElements(entries: readonly Entry[]): Extracted {
  const found: Omit<Extracted, 'drawElements'> = { viewport: null, restoreId: null, deleteIds: new Set() };
  const slots = new Slots();
  const taken = new Set(entries.map((entry) => (isPseudo(entry) ? undefined : entry.id)));
  entries.forEach((entry, step) => {
    if (!isPseudo(entry)) {
      if (!entry.isDeleted) slots.put(entry, entry.id || freeId(`${entry.type}_${step}`, taken), step);
    } else if (entry.type === 'cameraUpdate') {
      found.viewport = viewportOf(entry);
    } else if (entry.type === 'restoreCheckpoint') {
      found.restoreId ??= entry.id;
    } else {
      for (const id of idsToDelete(entry)) {
        found.deleteIds.add(id);
        slots.remove(id, step);
      }
    }
  });
  return { ...found, drawElements: slots.settle() };
}

/** Takes the wanted id, or the nearest that is free. */
export function freeId(wanted: string, taken: Set<string | undefined>): string {
  let id = wanted;
  for (let suffix = 1; taken.has(id); suffix++) id = `${wanted}_${suffix}`;
  taken.add(id);
  return id;
}

export function labelIdFor(containerId: string, taken: Set<string | undefined>): string {
  return freeId(containerId + LABEL_SUFFIX, taken);
}
