import { type JsonObject, quote, type ScenePatch, type ScenePatchOp } from '@scratchwork/contracts';
import { ENDS, isComplete, targetOf } from '../elements.ts';
import { hostsOf } from '../merge/bindings.ts';
import { toNoteContent } from '../notes/content.ts';
import { applyOps, contentOf } from './apply.ts';
import { PLACE } from './changes.ts';
import { diffElements } from './diff.ts';
import { BOOKKEEPING, byId, draftOf, isSame, ownValue, type Scene, type StoredElement } from './scene.ts';
import { editsSince, undoneEdits } from './undone.ts';
import { MAX_ERRORS, validateScenePatch } from './validate.ts';

/** `patch` is against head. After a conflict it holds the ops that do not clash, which may be none. */
export type RebasedPatch = { patch: ScenePatch; conflicts: string[]; warnings: string[] } & (
  | { ok: true }
  | { ok: false; errors: string[] }
);

class Rebase {
  readonly conflicts: string[] = [];
  readonly warnings: string[] = [];
  readonly #base: Scene;
  readonly #head: Scene;
  readonly #old: Map<string, StoredElement>;
  readonly #now: Map<string, StoredElement>;
  readonly #newlyLabelled: Set<unknown>;
  /** The ids of the elements that this patch created, which cannot conflict with head. */
  readonly #own = new Set<string>();
  /** Settled by the first `replace_elements`. */
  #ownsAll: boolean | undefined;

  constructor(base: Scene, head: Scene) {
    [this.#base, this.#head] = [base, head];
    [this.#old, this.#now] = [byId(base.elements), byId(head.elements)];
    this.#newlyLabelled = new Set(
      head.elements.flatMap(({ id, containerId }) =>
        this.#old.get(id)?.containerId === containerId ? [] : containerId,
      ),
    );
  }

  move(op: ScenePatchOp, path: string): ScenePatchOp[] {
    if (op.op === 'update_app_state') {
      const changes = this.#merge(op.changes, this.#base.appState, this.#head.appState, `${path}: appState`);
      return changes ? [{ ...op, changes }] : [];
    }
    if ('fileId' in op) {
      const wanted = { [op.fileId]: 'file' in op ? op.file : null };
      const merged = this.#merge(wanted, this.#base.files, this.#head.files, `${path}: files`);
      const file = merged?.[op.fileId] as JsonObject | null | undefined;
      if (!merged) return [];
      return [
        file ? { op: 'upsert_file', fileId: op.fileId, file } : { op: 'delete_file', fileId: op.fileId },
      ];
    }
    if (this.#ownsAll) return [op];
    if (op.op === 'replace_elements') return this.#replace(op, path);
    const id = 'id' in op ? op.id : op.element.id.trim();
    if (this.#own.has(id)) return [op];
    const [old, now] = [this.#old.get(id), this.#now.get(id)];
    if (old && !now && op.op !== 'delete_element')
      return this.#clash(`${path}: ${quote(id)} has been deleted.`);
    const astray = this.#astray(op, id);
    if (astray) return this.#clash(`${path}: ${astray}`);
    if (op.op === 'add_element') return this.#add(op, id, path);
    if (!now || op.op === 'delete_element') return [op];
    if (op.op !== 'update_element' && now.type !== 'note') return [op];
    const wanted = op.op === 'update_element' ? op.changes : { noteContent: toNoteContent(contentOf(op)) };
    const changes = this.#merge(wanted, old ?? {}, now, `${path}: ${quote(id)}`, true);
    if (!changes) return [];
    if (changes === wanted) return [op];
    return [{ op: 'update_element', id, changes: Object.keys(changes).length > 0 ? changes : { id } }];
  }

  /** Says why the op would leave a label or an arrow apart from its shape, as head now has it. */
  #astray(op: ScenePatchOp, id: string): string | undefined {
    const old = this.#old.get(id);
    const given = op.op === 'add_element' ? op.element : op.op === 'update_element' && op.changes;
    if (!given) return undefined;
    const element = { ...old, ...given } as StoredElement;
    // Shorthand is laid out against head, so only coordinates that the patch brings along can be out of date.
    const isPlaced =
      op.op === 'add_element'
        ? !old && isComplete(draftOf(element))
        : 'x' in given || 'y' in given || 'points' in given;
    for (const host of hostsOf(element)) {
      const [was, is] = [this.#old.get(host), this.#now.get(host)];
      if (!was || this.#own.has(host)) continue;
      const isNewTie = !hostsOf(old).includes(host);
      if (!is && isNewTie) return `${quote(host)} has been deleted.`;
      if (is && isPlaced && PLACE.some((field) => !isSame(was[field], is[field])))
        return `${quote(host)} has been moved or resized by someone else.`;
      if (isNewTie && element.containerId === host && this.#newlyLabelled.has(host))
        return `${quote(host)} has been labelled by someone else.`;
    }
    return undefined;
  }

  #clash(conflict: string): [] {
    this.conflicts.push(conflict);
    return [];
  }

  /** A field that the patch only repeats from the base gives way to head's value. Undefined on a conflict. */
  #merge(
    wanted: JsonObject,
    old: JsonObject,
    now: JsonObject,
    what: string,
    isElement = false,
  ): JsonObject | undefined {
    const contested = Object.keys(wanted).filter((key) => {
      const theirs = ownValue(now, key);
      return (
        !(isElement && BOOKKEEPING.has(key)) &&
        !isSame(ownValue(old, key), theirs) &&
        !isSame(wanted[key], theirs)
      );
    });
    if (contested.length === 0) return wanted;
    const clashing = contested.filter((key) => !isSame(wanted[key], ownValue(old, key)));
    if (clashing.length > 0) {
      this.#clash(`${what} has had ${clashing.join(', ')} changed by someone else.`);
      return undefined;
    }
    this.warnings.push(`${what} keeps its newer ${contested.join(', ')}.`);
    const yielded = new Set(contested);
    return Object.fromEntries(
      Object.entries(wanted).flatMap(([key, value]) => {
        if (!yielded.has(key)) return [[key, value]];
        return isElement ? [] : [[key, ownValue(now, key) ?? null]];
      }),
    );
  }

  #replace(op: ScenePatchOp, path: string): ScenePatchOp[] {
    const [before, after] = [this.#base.elements, this.#head.elements];
    this.#ownsAll ??=
      before.length === after.length &&
      after.every((now, at) => now.id === before[at]?.id && editsSince(before[at], now).length === 0);
    return this.#ownsAll ? [op] : this.#clash(`${path}: replacing all elements would undo changes to them.`);
  }

  #add(op: ScenePatchOp & { op: 'add_element' }, id: string, path: string): ScenePatchOp[] {
    const [old, now] = [this.#old.get(id), this.#now.get(id)];
    if (now && !old) return this.#clash(`${path}: someone else has added ${quote(id)} too.`);
    if (!old || !now || editsSince(old, now).length === 0) {
      this.#own.add(id);
      return [op];
    }
    // It replaces an element that head has edited, so only the fields in which it differs from the base count.
    const [was, given] = [draftOf(old), draftOf(op.element)];
    const near = [
      ...(was.boundElements ?? []).filter(({ type }) => type === 'text').map((label) => label.id),
      ...[was, given].flatMap((one) => [one.containerId, ...ENDS.map((end) => targetOf(one, end))]),
    ];
    const around = [...new Set([id, ...near])].flatMap((one) => this.#old.get(one ?? '') ?? []);
    const part = { ...this.#base, elements: around };
    const settled = applyOps(part, [{ op: 'replace_elements', elements: around }]).scene;
    const replaced = applyOps(settled, [op]).scene;
    const unkeyed = ({ elements }: Scene): StoredElement[] =>
      elements
        .map((one) => ({ ...one, index: null }))
        .sort(
          (a, b) => Number(!this.#old.has(a.id)) - Number(!this.#old.has(b.id)) || (a.id < b.id ? -1 : 1),
        );
    const steps = diffElements(unkeyed(settled), unkeyed(replaced));
    if (steps.length === 0) return [{ op: 'update_element', id, changes: { id } }];
    return steps.flatMap((step) => this.move(step, path));
  }
}

function idOf(op: ScenePatchOp): string | undefined {
  if (op.op === 'add_element') return op.element.id.trim();
  return 'id' in op ? op.id : undefined;
}

/** Moves a patch that was written against `base` onto `head`, field by field, undoing none of head's edits. */
export function rebasePatchOnScene(base: Scene, head: Scene, given: ScenePatch): RebasedPatch {
  const checked = validateScenePatch(given);
  if (!checked.ok) return { ...checked, patch: { ops: [] }, conflicts: [], warnings: [] };
  const rebase = new Rebase(base, head);
  let ops = checked.patch.ops.flatMap((op, at) => rebase.move(op, `ops[${at}]`));
  // Ops also reach elements that they do not name, so the outcome is checked as well.
  const undone = undoneEdits(base, head, applyOps(head, ops).scene);
  if (undone.length > 0) {
    const blamed = new Set(undone.flatMap(({ causes }) => causes));
    ops = ops.filter((op) => !blamed.has(idOf(op) ?? ''));
    if (undoneEdits(base, head, applyOps(head, ops).scene).length > 0) ops = [];
  }
  const conflicts = [...rebase.conflicts, ...undone.map(({ conflict }) => conflict)].slice(0, MAX_ERRORS);
  const { baseVersion, ...rest } = checked.patch;
  const patch = { ...rest, ops, ...(head.version !== undefined && { baseVersion: head.version }) };
  const outcome = { patch, conflicts, warnings: rebase.warnings };
  return conflicts.length === 0 ? { ok: true, ...outcome } : { ok: false, errors: conflicts, ...outcome };
}
