import {
  applyScenePatch,
  createNoteContentFromText,
  diffDrawings,
  extractPlainTextFromNoteContent,
  rebasePatchOnScene,
} from '@scratchwork/scene';
import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ApiError } from '../api/http.ts';
import { fileOps } from './file-ops.ts';
import { SceneSync } from './scene-sync.ts';

const PEOPLE = 3;
const failure = (code, status) => new ApiError({ code, message: code }, status);
const shape = (id, more) => ({ id, type: 'rectangle', x: 0, y: 0, width: 100, height: 100, ...more });
const applied = (scene, patch) => ({ ...applyScenePatch(scene, patch).scene, version: scene.version + 1 });
const viewOf = ({ elements }) => ({ elements: structuredClone(elements), background: 'white' });
const linesOf = ({ elements }) =>
  extractPlainTextFromNoteContent(elements.find(({ id }) => id === 'note').noteContent).split('\n');

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** The server's own patch rules, behind a network that the test delays and breaks. */
function startWorld() {
  const noteContent = createNoteContentFromText('ann:\nbob:\ncat:');
  const ops = [{ op: 'add_element', element: shape('note', { type: 'note', noteContent }) }];
  const versions = [applied({ elements: [], appState: {}, files: {}, version: -1 }, { ops })];
  const head = () => versions.at(-1);
  const commit = (patch) => {
    const rebased = rebasePatchOnScene(versions[patch.baseVersion], head(), patch);
    if (!rebased.ok) throw failure('PATCH_CONFLICT', 409);
    versions.push(applied(head(), rebased.patch));
    return { sceneVersion: head().version };
  };
  const changesAt = (version) => {
    const { elements, files } = versions[version];
    const before = versions[version - 1] ?? versions[version];
    const order = elements.map(({ id }) => id);
    const noFiles = Object.fromEntries(Object.keys(before.files).map((id) => [id, null]));
    const removed = before.elements.map(({ id }) => id).filter((id) => !order.includes(id));
    return { elements, removed, order, files: { ...noFiles, ...files } };
  };
  const people = Array.from({ length: PEOPLE }, () => {
    const person = {
      drawing: undefined,
      state: 'saved',
      link: 'up',
      unsaved: undefined,
      uploaded: new Map(),
    };
    const over = async (work) => {
      await new Promise((resolve) => setTimeout(resolve, 40));
      if (person.link === 'down') throw failure('UNAVAILABLE', 0);
      const answer = work();
      await new Promise((resolve) => setTimeout(resolve, 40));
      if (person.link !== 'up') throw failure('UNAVAILABLE', 0);
      return answer;
    };
    person.sync = new SceneSync({
      scene: head(),
      surface: {
        get openText() {
          return person.openText;
        },
        viewOf,
        read: () => person.drawing,
        show: (drawing) => Object.assign(person, { drawing }),
      },
      server: { fetch: () => over(head), commit: (patch) => over(() => commit(patch)) },
      images: { load() {}, upload: async () => {}, ops: (...change) => fileOps(...change, person.uploaded) },
      keep: (unsaved) => Object.assign(person, { unsaved }),
      onState: ({ name }) => Object.assign(person, { state: name }),
    });
    person.edit = (change) => {
      person.drawing = { ...person.drawing, elements: change(person.drawing.elements) };
      person.sync.edited();
    };
    person.hear = (version) => void person.sync.receive(version, changesAt(version)).catch(() => {});
    return person;
  });
  return { people, head };
}

const Step = fc.record({
  who: fc.nat(PEOPLE - 1),
  does: fc.constantFrom(
    'add',
    'type',
    'type',
    'hear',
    'hear',
    'hear an old one',
    'up',
    'down',
    'loses answers',
  ),
  thenMs: fc.constantFrom(0, 30, 60, 350, 1500),
});

test('whatever is delayed, repeated or lost, everyone ends with the same scene, and every edit once', async () => {
  const run = async (steps) => {
    vi.clearAllTimers();
    const { people, head } = startWorld();
    const [ids, lines] = [['note'], linesOf(head())];
    for (const [at, { who, does, thenMs }] of steps.entries()) {
      const person = people[who];
      if (does === 'add') {
        ids.push(`shape${at}`);
        person.edit((elements) => [...elements, shape(`shape${at}`)]);
      } else if (does === 'type') {
        lines[who] += ` w${at}.`;
        const own = linesOf(person.drawing);
        const noteContent = createNoteContentFromText(own.with(who, `${own[who]} w${at}.`).join('\n'));
        person.edit((elements) => elements.map((one) => (one.id === 'note' ? { ...one, noteContent } : one)));
      } else if (does === 'hear') person.hear(head().version);
      else if (does === 'hear an old one') person.hear(at % (head().version + 1));
      else person.link = does;
      await vi.advanceTimersByTimeAsync(thenMs);
    }
    for (const person of people) person.link = 'up';
    await vi.advanceTimersByTimeAsync(60_000);
    for (const person of people) person.hear(head().version);
    await vi.advanceTimersByTimeAsync(60_000);

    expect(
      head()
        .elements.map(({ id }) => id)
        .sort(),
    ).toEqual(ids.sort());
    expect(linesOf(head())).toEqual(lines);
    for (const { drawing, state, unsaved } of people) {
      expect(diffDrawings(viewOf(head()), drawing)).toEqual([]);
      expect([state, unsaved]).toEqual(['saved', undefined]);
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(Step, { maxLength: 40, size: 'max' }), run), {
    seed: 6,
    numRuns: 200,
  });
});

const find = ({ elements }, id) => elements.find((one) => one.id === id);
const labelsOf = ({ elements }, id) => elements.filter(({ containerId }) => containerId === id);
const wordsIn = (elements) =>
  elements
    .flatMap((one) =>
      (one.type === 'note' ? linesOf({ elements: [one] }).join(' ') : (one.originalText ?? '')).split(/\s+/),
    )
    .filter(Boolean);
/** How far a point lies outside a box. */
const gapTo = ({ x, y, width, height }, [px, py]) =>
  Math.max(x - px, px - x - width, y - py, py - y - height);

/** Edits as Excalidraw makes them: whole elements, laid out, and an Undo that puts back each field's old value. */
function editorOf(person) {
  const steps = [];
  const run = (elements, ops) =>
    applyScenePatch({ elements, appState: {}, files: {} }, { ops }).scene.elements;
  return {
    apply(...ops) {
      const before = person.drawing;
      person.edit((elements) => run(elements, ops));
      steps.push({ ops, back: diffDrawings(person.drawing, before) });
    },
    /** Returns the ops that it took back. */
    undo() {
      const { ops = [], back = [] } = steps.pop() ?? {};
      const before = person.drawing;
      // Labels and arrows are laid out again, wherever the step had them.
      const follows = ({ op, id }) => op === 'update_element' && find(before, id)?.type === 'arrow';
      const unplaced = (op) => {
        if (op.op === 'add_element')
          return {
            ...op,
            element: { ...op.element, height: op.element.containerId ? undefined : op.element.height },
          };
        const text = op.changes?.originalText;
        return find(before, op.id)?.containerId && op.changes
          ? { ...op, changes: text ? { text } : { id: op.id } }
          : op;
      };
      const kept = back.filter((op) => !follows(op)).map(unplaced);
      if (kept.length > 0) person.edit((elements) => run(elements, kept));
      person.sync.undone(before);
      return ops;
    },
  };
}

const CanvasStep = fc.record({
  who: fc.nat(1),
  does: fc.constantFrom(
    ...'add move move delete label label arrow image type type line undo undo hear hear hear up up down'.split(
      ' ',
    ),
  ),
  pick: fc.nat(5),
  thenMs: fc.constantFrom(0, 60, 350, 2000),
});

test('with labels, arrows, images and undo, what a person typed is never lost, and nothing comes apart', async () => {
  const run = async (steps) => {
    vi.clearAllTimers();
    const { people, head } = startWorld();
    const editors = people.map(editorOf);
    const add = (element) => ({ op: 'add_element', element });
    const update = (id, changes) => ({ op: 'update_element', id, changes });
    editorOf(people[2]).apply(add(shape('a')), add(shape('b', { x: 400 })));
    await vi.advanceTimersByTimeAsync(1000);
    for (const person of people) person.hear(head().version);
    /** Who typed each word that nobody has meant to remove. */
    const typed = new Map();

    for (const [at, { who, does, pick, thenMs }] of steps.entries()) {
      const [person, editor, word] = [people[who], editors[who], `w${at}.`];
      const { drawing } = person;
      const shapes = drawing.elements.filter(({ type }) => type === 'rectangle' || type === 'image');
      const [target, other] = [shapes[pick % shapes.length], shapes[(pick + 1) % shapes.length]];
      const place = { x: 700 * (at + 1), y: 300 * pick };
      const forget = (isMeant) => {
        const left = wordsIn(person.drawing.elements);
        for (const one of wordsIn(drawing.elements))
          if (!left.includes(one) && isMeant(one)) typed.delete(one);
      };
      if (['add', 'move', 'delete', 'arrow', 'image', 'undo'].includes(does)) person.openText = undefined;
      if (does === 'add') editor.apply(add(shape(`shape${at}`, place)));
      else if (does === 'image') {
        person.uploaded.set(`file${at}`, 'image/png');
        editor.apply(add(shape(`image${at}`, { ...place, type: 'image', fileId: `file${at}` })));
      } else if (does === 'move' && target) editor.apply(update(target.id, place));
      else if (does === 'delete' && target) {
        editor.apply({ op: 'delete_element', id: target.id });
        forget(() => true);
      } else if (does === 'arrow' && target !== other)
        editor.apply(
          add({ id: `arrow${at}`, type: 'arrow', start: { id: target.id }, end: { id: other.id } }),
        );
      else if (does === 'label' && target?.type === 'rectangle') {
        const [label] = labelsOf(drawing, target.id);
        const fresh = { id: `label${at}`, type: 'text', containerId: target.id, text: word };
        editor.apply(label ? update(label.id, { text: `${label.originalText} ${word}` }) : add(fresh));
        person.openText = (label ?? fresh).id;
        typed.set(word, who);
      } else if (does === 'type' || does === 'line') {
        const text = linesOf(drawing).join('\n') + (does === 'line' ? '\n' : ' ') + word;
        editor.apply(update('note', { noteContent: createNoteContentFromText(text) }));
        person.openText = 'note';
        typed.set(word, who);
      } else if (does === 'undo') {
        editor.undo();
        forget((one) => typed.get(one) === who);
      } else if (does === 'hear') person.hear(head().version);
      else if (does === 'up' || does === 'down') person.link = does;
      await vi.advanceTimersByTimeAsync(thenMs);
    }
    for (const person of people) person.link = 'up';
    for (let round = 0; round < 3; round++) {
      await vi.advanceTimersByTimeAsync(20_000);
      for (const person of people) person.hear(head().version);
    }
    await vi.advanceTimersByTimeAsync(20_000);

    const scene = head();
    const words = wordsIn(scene.elements);
    expect([...typed.keys()].filter((word) => !words.includes(word))).toEqual([]);
    for (const element of scene.elements) {
      const { id, x, y, width, height, containerId, points, fileId } = element;
      expect(labelsOf(scene, id).length).toBeLessThan(2);
      if (containerId)
        expect(gapTo(find(scene, containerId), [x + width / 2, y + height / 2])).toBeLessThan(0);
      if (fileId) expect(scene.files).toHaveProperty(fileId);
      for (const [binding, tip] of [
        [element.startBinding, points?.[0]],
        [element.endBinding, points?.at(-1)],
      ])
        if (binding) expect(gapTo(find(scene, binding.elementId), [x + tip[0], y + tip[1]])).toBeLessThan(10);
    }
    for (const { drawing, state } of people)
      expect([state, diffDrawings(viewOf(scene), drawing)]).toEqual(['saved', []]);
  };
  await fc.assert(fc.asyncProperty(fc.array(CanvasStep, { maxLength: 30, size: 'max' }), run), {
    seed: 2,
    numRuns: 200,
  });
});

test('of two who type at one place, the second waits for a pause, so that each phrase stays whole', async () => {
  const { people, head } = startWorld();
  const phrases = [' one two three', ' alpha beta pi'];
  for (const at of Array.from(phrases[0]).keys()) {
    for (const [who, phrase] of phrases.entries()) {
      const person = people[who];
      person.openText = 'note';
      person.hear(head().version);
      const noteContent = createNoteContentFromText(linesOf(person.drawing).join('\n') + phrase[at]);
      person.edit(changed('note', { noteContent }));
    }
    await vi.advanceTimersByTimeAsync(150);
  }
  expect(people[1].unsaved, 'the waiting words are in the draft').toBeDefined();
  await vi.advanceTimersByTimeAsync(5000);
  expect(linesOf(head()).at(-1)).toBe(`cat:${phrases.join('')}`);
});

test('what could not be saved is handed over, and another visit saves it', async () => {
  const {
    people: [gone, back],
    head,
  } = startWorld();
  gone.link = 'down';
  gone.edit((elements) => [...elements, shape('kept')]);
  await vi.advanceTimersByTimeAsync(1000);
  expect([gone.state, head().version]).toEqual(['waiting', 0]);
  back.sync.resume(JSON.parse(JSON.stringify(gone.unsaved)));
  await vi.advanceTimersByTimeAsync(1000);
  expect(head().elements.map(({ id }) => id)).toEqual(['note', 'kept']);
});

const changed = (id, changes) => (elements) =>
  elements.map((one) => (one.id === id ? { ...one, ...changes } : one));

test("a tab whose draft another tab has saved does not undo that tab's later edits", async () => {
  const {
    people: [first, second],
    head,
  } = startWorld();
  first.link = 'down';
  first.edit((elements) => [...elements, shape('new')]);
  await vi.advanceTimersByTimeAsync(1000);
  second.sync.resume(structuredClone(first.unsaved));
  second.edit(changed('new', { x: 7 }));
  await vi.advanceTimersByTimeAsync(1000);
  first.link = 'up';
  await vi.advanceTimersByTimeAsync(10_000);
  expect([first.state, head().elements[1].x]).toEqual(['saved', 7]);
});

test('a tab closed while it was adding an element keeps its later edits, and those of others', async () => {
  const {
    people: [gone, colleague, back],
    head,
  } = startWorld();
  gone.edit((elements) => [...elements, shape('new')]);
  await vi.advanceTimersByTimeAsync(320);
  gone.drawing = { ...gone.drawing, elements: changed('new', { y: 3 })(gone.drawing.elements) };
  gone.sync.keep();
  const draft = structuredClone(gone.unsaved);
  await vi.advanceTimersByTimeAsync(30);
  vi.clearAllTimers();
  colleague.hear(1);
  await vi.advanceTimersByTimeAsync(200);
  colleague.edit(changed('new', { x: 7 }));
  await vi.advanceTimersByTimeAsync(1000);
  back.hear(head().version);
  await vi.advanceTimersByTimeAsync(200);
  expect(back.drawing.elements[1]).toMatchObject({ x: 7, y: 0 });
  back.sync.resume(draft);
  await vi.advanceTimersByTimeAsync(1000);
  expect(head().elements[1]).toMatchObject({ x: 7, y: 3 });
});

test('a flush goes on after a conflict, and says when it could not save', async () => {
  const {
    people: [person, colleague],
    head,
  } = startWorld();
  colleague.edit(changed('note', { x: 1 }));
  await vi.advanceTimersByTimeAsync(1000);
  const flush = async (x) => {
    person.edit(changed('note', { x }));
    const flushed = person.sync.flush().then((isSaved) => [isSaved, head().elements[0].x]);
    await vi.advanceTimersByTimeAsync(1000);
    return flushed;
  };
  expect(await flush(2)).toEqual([true, 2]);
  person.link = 'down';
  expect(await flush(3)).toEqual([false, 2]);
});

test('a flush during a save ends only when the server has the later edits too', async () => {
  const {
    people: [person],
    head,
  } = startWorld();
  person.edit((elements) => [...elements, shape('first')]);
  await vi.advanceTimersByTimeAsync(320);
  person.edit((elements) => [...elements, shape('second')]);
  const flushed = person.sync.flush().then(() => head().elements.map(({ id }) => id));
  await vi.advanceTimersByTimeAsync(1000);
  expect(await flushed).toEqual(['note', 'first', 'second']);
});
