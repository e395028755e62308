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
    const { elements } = versions[version];
    return { elements, removed: [], order: elements.map(({ id }) => id) };
  };
  const people = Array.from({ length: PEOPLE }, () => {
    const person = { drawing: undefined, state: 'saved', link: 'up', unsaved: undefined };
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
      surface: { viewOf, read: () => person.drawing, show: (drawing) => Object.assign(person, { drawing }) },
      server: { fetch: () => over(head), commit: (patch) => over(() => commit(patch)) },
      images: { load() {}, upload: async () => {}, ops: () => [] },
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
