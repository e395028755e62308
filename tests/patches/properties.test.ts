import { isDeepStrictEqual } from 'node:util';
import { diffElements, normalizeSceneElements, rebasePatchOnScene, type Scene } from '@scratchwork/scene';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { add, after, DIAGRAM, find, idsOf, remove, update } from './scenes.ts';

/** Set both to search further, or to replay a failure. */
const RUNS = {
  seed: Number(process.env.PROPERTY_SEED ?? 6),
  numRuns: Number(process.env.PROPERTY_RUNS ?? 400),
};

const id = fc.constantFrom('a', 'b', 'ab', 'n', 'c', 'd', 'a_label', 'ab_label', 'c_label');
const small = fc.constantFrom(0, 40, 160, -300);
const words = fc.constantFrom('one', 'two words', 'a label long enough to wrap over lines', '');
const type = fc.constantFrom('rectangle', 'ellipse', 'text', 'arrow', 'line', 'note', 'frame', 'freedraw');
const FIELDS = {
  x: small,
  y: small,
  width: small,
  opacity: fc.constantFrom(30, 60, 100),
  strokeColor: fc.constantFrom('red', 'blue'),
  index: fc.constantFrom('Zz', 'a1', 'a2V', 'b00', 'nonsense'),
  label: words,
  text: words,
  start: fc.record({ id }),
  end: fc.record({ id }),
  children: fc.array(id, { maxLength: 2 }),
};
const field = fc.oneof(...Object.entries(FIELDS).map(([name, value]) => value.map((one) => [name, one])));
const fields = fc.array(field, { minLength: 1, maxLength: 3 }).map(Object.fromEntries);
const element = fc.tuple(id, type, fields).map(([id, type, rest]) => ({ id, type, ...rest }));
const key = fc.constantFrom('p', 'q');
const op = fc.oneof(
  { weight: 4, arbitrary: element.map(add) },
  { weight: 8, arbitrary: fc.tuple(id, fields).map(([id, changes]) => update(id, changes)) },
  { weight: 2, arbitrary: id.map(remove) },
  fc.tuple(id, words).map(([id, markdown]) => ({ op: 'note_from_markdown', id, markdown })),
  fc.tuple(key, small).map(([name, value]) => ({ op: 'update_app_state', changes: { [name]: value } })),
  fc.tuple(key, small).map(([fileId, size]) => ({ op: 'upsert_file', fileId, file: { size } })),
  key.map((fileId) => ({ op: 'delete_file', fileId })),
  fc.array(element, { maxLength: 3 }).map((elements) => ({ op: 'replace_elements', elements })),
);
const ops = fc.array(op, { minLength: 1, maxLength: 4 });

const overTheWire = (value) => JSON.parse(JSON.stringify(value));
const scene = ops.map((some): Scene => overTheWire(after(DIAGRAM, ...some)));

function frozen(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

test('applying never changes its input, and gives the same scene wherever it is replayed', async () => {
  await fc.assert(
    fc.property(scene, ops, ops, (start, first, second) => {
      const middle = frozen(after(frozen(start), ...frozen(first)));
      const replayed = after(overTheWire(middle), ...overTheWire(second));
      expect(overTheWire(after(middle, ...frozen(second)))).toEqual(overTheWire(replayed));
    }),
    RUNS,
  );
});

test('applying leaves a scene that the editor can load', async () => {
  await fc.assert(
    fc.property(scene, ops, (start, some) => {
      const { elements } = overTheWire(after(start, ...some));
      expect(normalizeSceneElements(elements)).toEqual(elements);
      const keys = elements.map(({ index }) => index);
      expect(keys).toEqual([...new Set(keys)].map(String).sort());
      const ids = new Set(elements.map((one) => one.id));
      for (const one of elements) {
        expect([one.x, one.y, one.width, one.height, one.seed].every(Number.isFinite)).toBe(true);
        expect(['label', 'start', 'end'].filter((shorthand) => shorthand in one)).toEqual([]);
        const ties = [one.containerId, one.frameId, one.startBinding?.elementId, one.endBinding?.elementId];
        const named = [...ties, ...(one.boundElements ?? []).map((bound) => bound.id)];
        expect(named.filter((tie) => tie && !ids.has(tie))).toEqual([]);
        const old = find(start, one.id);
        if (old && !isDeepStrictEqual(old, one)) expect(one.version).toBeGreaterThan(old.version);
      }
    }),
    RUNS,
  );
});

test('normalising is idempotent', async () => {
  const loose = fc.record(
    {
      id: fc.constantFrom('a', ' a', 'a_1', 'el_1', '', 4),
      type: fc.constantFrom('note', ' text', '', null),
      noteContent: fc.jsonValue(),
    },
    { requiredKeys: [] },
  );
  await fc.assert(
    fc.property(fc.array(fc.oneof(loose, fc.jsonValue())), (elements) => {
      const once = normalizeSceneElements(frozen(elements));
      expect(new Set(once.map((one) => one.id)).size).toBe(once.length);
      expect(normalizeSceneElements(once)).toEqual(once);
    }),
    RUNS,
  );
});

test('a diff, applied, gives the list that it was made from', async () => {
  const essence = ({ elements }: Scene) =>
    elements.map(({ version, boundElements, ...rest }) =>
      Object.fromEntries(Object.entries(rest).filter(([, value]) => value != null)),
    );
  await fc.assert(
    fc.property(scene, ops, (start, some) => {
      const wanted = overTheWire(after(start, ...some));
      const diff = diffElements(start.elements, wanted.elements);
      expect(essence(diff.length > 0 ? after(start, ...diff) : start)).toEqual(essence(wanted));
    }),
    RUNS,
  );
});

test("a rebase never undoes the other side's edit", async () => {
  const EDITABLE = ['type', 'opacity', 'strokeColor', 'originalText', 'noteContent', 'name', 'frameId'];
  const editsOf = (one) => ({
    ...Object.fromEntries(EDITABLE.map((name) => [name, one[name] ?? null])),
    from: one.startBinding?.elementId,
    to: one.endBinding?.elementId,
    // A label or arrow goes where its shapes take it.
    ...(one.containerId || one.points ? {} : { x: one.x, y: one.y }),
  });
  const seen = { merged: 0, conflicts: 0 };
  await fc.assert(
    fc.property(scene, ops, ops, (base, theirs, mine) => {
      const head = frozen(after(frozen(base), ...theirs));
      const { ok, patch } = rebasePatchOnScene(base, head, { ops: mine });
      seen[ok ? 'merged' : 'conflicts']++;
      const result = ok || patch.ops.length > 0 ? after(head, ...patch.ops) : head;
      for (const now of head.elements) {
        const old = find(base, now.id);
        const edits = Object.entries(editsOf(now)).filter(
          // A field that a new element leaves unset is free for the other side to set.
          ([name, value]) => (old ? { ...old, ...editsOf(old) }[name] !== value : value != null),
        );
        const kept = find(result, now.id);
        if (edits.length > 0) expect({ ...kept, ...editsOf(kept) }).toMatchObject(Object.fromEntries(edits));
      }
      const deleted = idsOf(base).filter((one) => !find(head, one));
      // A shape that is given a new label may reuse the old one's id.
      expect(deleted.filter((one) => find(result, one) && find(result, one).type !== 'text')).toEqual([]);
      for (const part of ['appState', 'files']) {
        const changed = ['p', 'q'].filter((name) => !isDeepStrictEqual(base[part][name], head[part][name]));
        for (const name of changed) expect(result[part][name]).toEqual(head[part][name]);
      }
    }),
    RUNS,
  );
  expect(Math.min(seen.merged, seen.conflicts)).toBeGreaterThan(RUNS.numRuns / 5);
});
