import { extractPlainTextFromNoteContent } from '../notes/content.ts';
import { byId, type StoredElement } from '../patch/scene.ts';
import { repairBindings, withLabelsJoined } from './bindings.ts';
import type { Drawing } from './drawings.ts';
import { mergeNotes } from './notes.ts';
import { mergeWords } from './words.ts';

/** What people typed into an element: a note's content, or the words of a text. */
export function typedIn(element: StoredElement | undefined): string | undefined {
  const typed = element?.type === 'note' ? element.noteContent : element?.originalText;
  return typeof typed === 'string' ? typed : undefined;
}

/** One state of an element's text. It is undefined while the element does not exist. */
interface Step {
  typed: string | undefined;
  isOthers: boolean;
}

/** Makes the edits of others in `steps` again, on a text that has gone back to the first of them. */
function replay(steps: Step[], start: string | undefined, isNote: boolean): string | undefined {
  const blank = isNote ? '[]' : '';
  let [result, from] = [start ?? blank, steps[0]?.typed];
  for (const [at, { typed, isOthers }] of steps.entries()) {
    if (at > 0 && isOthers && steps[at + 1]?.isOthers) continue;
    const sides = [from ?? blank, result, typed ?? blank] as const;
    if (at > 0 && isOthers) result = isNote ? mergeNotes(...sides, { isUndo: true }) : mergeWords(...sides);
    from = typed;
  }
  const isBlank = !(isNote ? extractPlainTextFromNoteContent(result) : result).trim();
  return isBlank && (start === undefined || !isNote) ? undefined : result;
}

/**
 * An editor's Undo puts back a whole earlier text, or removes a whole element. This remembers who changed the
 * texts that others have typed in, so that their words can be kept.
 */
export class TextHistory {
  readonly #steps = new Map<string, Step[]>();

  /** Records a change that the editor's own user made. */
  recordOwn({ elements }: Drawing): void {
    if (this.#steps.size === 0) return;
    const now = byId(elements);
    for (const [id, steps] of this.#steps) {
      const typed = typedIn(now.get(id));
      if (typed !== steps.at(-1)?.typed) steps.push({ typed, isOthers: false });
    }
  }

  recordOthers(before: Drawing, after: Drawing): void {
    this.recordOwn(before);
    const [old, now] = [byId(before.elements), byId(after.elements)];
    for (const id of new Set([...old.keys(), ...now.keys()])) {
      const [was, typed] = [typedIn(old.get(id)), typedIn(now.get(id))];
      if (was === typed) continue;
      const steps = this.#steps.get(id) ?? [{ typed: was, isOthers: false }];
      steps.push({ typed, isOthers: true });
      this.#steps.set(id, steps);
    }
  }

  /** What an Undo or Redo from `before` to `after` should have given. */
  keepOthers(before: Drawing, after: Drawing): Drawing {
    const [old, undone, kept] = [byId(before.elements), byId(after.elements), byId(after.elements)];
    for (const [id, steps] of this.#steps) {
      const [was, is] = [old.get(id), undone.get(id)];
      // The editor may have reported the change already, and what it made is not a state to come back to.
      if (steps.length > 1 && steps.at(-1)?.typed !== typedIn(was)) steps.pop();
      const host = old.get(String(was?.containerId));
      // A label that is left without its shape has gone with it.
      const wanted = host && !undone.has(host.id) ? undefined : typedIn(is);
      if (!was || wanted === typedIn(was)) continue;
      const since = steps.slice(
        Math.max(
          0,
          steps.findLastIndex(({ typed }) => typed === wanted),
        ),
      );
      if (!since.slice(1).some(({ isOthers }) => isOthers)) continue;
      const typed = replay(since, wanted, was.type === 'note');
      if (typed === undefined) continue;
      const words = was.type === 'note' ? { noteContent: typed } : { text: typed, originalText: typed };
      kept.set(id, { ...(is && wanted !== undefined ? is : was), ...words });
      if (host && !kept.has(host.id)) kept.set(host.id, host);
    }
    const elements = withLabelsJoined([...kept.values()], old);
    const isAsUndone = elements.length === undone.size && elements.every((one) => one === undone.get(one.id));
    return isAsUndone ? after : { ...after, elements: repairBindings(elements, [undone, old]) };
  }
}
