import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeMarkdown } from '../markdown.ts';
import { reconcile } from './reconcile.ts';

/** A file and its pad, with the pad's history. */
class Note {
  earlier = { texts: [], metadata: [] };

  constructor(text, pad) {
    Object.assign(this, { text, pad });
    this.sync();
  }

  sync() {
    const { text, base } = this;
    const outcome = reconcile({
      text,
      base,
      name: 'Name',
      pad: this.pad && { ...this.pad, earlier: this.earlier },
    });
    const { metadata, remove, cells } = outcome.update ?? {};
    if (cells) {
      const kept = Object.entries({ ...this.pad?.metadata, ...metadata }).filter(
        ([key]) => !remove.includes(key),
      );
      this.pad = { metadata: Object.fromEntries(kept), cells };
    }
    Object.assign(this, { text: outcome.text, base: outcome.pushed, earlier: { texts: [], metadata: [] } });
    return outcome;
  }

  setCells(cells) {
    this.earlier.texts.push(
      ...this.pad.cells.filter((cell) => !cells.includes(cell)).map(({ content }) => content),
    );
    this.pad = { ...this.pad, cells };
    return this;
  }

  setCell(index, changes) {
    return this.setCells(this.pad.cells.with(index, { ...this.pad.cells[index], ...changes }));
  }

  setMetadata(changes) {
    this.earlier.metadata.push(this.pad.metadata);
    this.pad = { ...this.pad, metadata: JSON.parse(JSON.stringify({ ...this.pad.metadata, ...changes })) };
    return this;
  }
}

const RUNS = {
  seed: Number(process.env.PROPERTY_SEED ?? 17),
  numRuns: Number(process.env.PROPERTY_RUNS ?? 500),
};
const ODD_LINES = [
  '',
  '',
  ' ',
  '```',
  '```py a="b"',
  '~~~',
  '````',
  '---',
  'a: b',
  '# H',
  '<!--',
  '-->',
  '  ```',
  '- x',
  '<!-- cell {} -->',
];

test('any text stays as it is, and is then in step', async () => {
  const line = fc.tuple(fc.constantFrom(...ODD_LINES, 'text  '), fc.constantFrom('\n', '\n', '\r\n', ''));
  await fc.assert(
    fc.property(fc.constantFrom('', '\uFEFF'), fc.array(line, { maxLength: 14 }), (mark, lines) => {
      const text = mark + lines.flat().join('');
      const note = new Note(text);
      expect(note.sync()).toMatchObject({ text, update: undefined });
      note.base = undefined;
      expect(note.sync()).toMatchObject({ text, update: undefined, clash: undefined });
    }),
    RUNS,
  );
});

test('random edits on both sides never lose a line, and end in step', async () => {
  const kind = fc.constantFrom('insert', 'replace', 'delete', 'move', 'odd', 'cell');
  const action = fc.tuple(
    fc.constantFrom('file', 'file', 'pad', 'pad', 'sync', 'forget'),
    kind,
    fc.nat(99),
    fc.nat(99),
  );
  const wordsOf = (text) => text.match(/\bw\d+/g) ?? [];
  await fc.assert(
    fc.property(fc.array(action, { maxLength: 30, size: 'max' }), (actions) => {
      const note = new Note('# T\n\nw0\nw1\n\nw2\n```sh\nw3\n```\nw4\n\n\nw5\n');
      const expected = new Set(wordsOf(note.text));
      let count = 6;
      const word = () => [...expected.add(`w${count++}`)].at(-1);
      const changed = (text, how, at, other) => {
        const lines = text.split('\n');
        const removed = ['replace', 'delete', 'move'].includes(how) ? lines.splice(at % lines.length, 1) : [];
        if (how !== 'move') for (const gone of removed.flatMap(wordsOf)) expected.delete(gone);
        const added = {
          move: () => removed,
          delete: () => [],
          odd: () => [ODD_LINES[other % ODD_LINES.length]],
          cell: () => ['```js', word(), '```'],
        }[how]?.() ?? [word()];
        return lines.toSpliced((how === 'move' ? other : at) % (lines.length + 1), 0, ...added).join('\n');
      };
      for (const [side, how, at, other] of actions) {
        const { cells } = note.pad;
        if (side === 'sync') note.sync();
        else if (side === 'forget') note.base = how === 'cell' ? undefined : note.base;
        else if (side === 'file') note.text = changed(note.text, how, at, other);
        else if (how === 'cell' || cells.length === 0)
          note.setCells(
            cells.toSpliced(at % (cells.length + 1), 0, {
              cell_id: `c${count}`,
              language: other % 2 ? 'md' : 'py',
              content: word(),
            }),
          );
        else
          note.setCell(other % cells.length, {
            content: changed(cells[other % cells.length].content, how, at, other),
          });
      }
      note.sync();
      const { text } = note;
      expect([...expected.difference(new Set(wordsOf(text)))]).toEqual([]);
      const inPad = [note.pad.metadata.front_matter ?? '', ...note.pad.cells.map(({ content }) => content)];
      expect(inPad.flatMap(wordsOf)).toEqual(wordsOf(text));
      expect(note.sync()).toMatchObject({ text, update: undefined });
    }),
    RUNS,
  );
});

describe('a change to the pad', () => {
  const text = 'Intro\r\n~~~python title="a"\r\nx = 1\r\n~~~\r\n\r\n\r\nEnd';
  test.each([
    [
      'a line',
      (note) => note.setCell(1, { content: 'x = 1\ny = 2\n' }),
      text.replace('1\r\n', '1\r\ny = 2\r\n'),
    ],
    [
      'a language',
      (note) => note.setCell(1, { language: 'js' }),
      'Intro\r\n```js\r\nx = 1\r\n```\r\n\r\n\r\nEnd',
    ],
    [
      'a fence in the code',
      (note) => note.setCell(1, { content: '~~~' }),
      'Intro\r\n```python title="a"\r\n~~~\r\n```\r\n\r\n\r\nEnd',
    ],
    ['a deleted cell', (note) => note.setCells(note.pad.cells.toSpliced(1, 1)), 'Intro\r\n\r\nEnd'],
    ['tags on a cell', (note) => note.setCell(0, { tags: ['a'] }), text],
    ['a title', (note) => note.setMetadata({ title: 'New' }), `---\r\ntitle: New\r\n---\r\n${text}`],
    [
      'text like front matter',
      (note) => note.setCell(0, { content: '---\na: b\n---' }),
      text.replace('Intro', '---\r\n---\r\n---\r\na: b\r\n---'),
    ],
  ])('in %s changes only its own lines', (_, change, expected) => {
    const note = change(new Note(text));
    expect(note.sync()).toMatchObject({ text: expected, update: undefined });
    expect(note.sync()).toMatchObject({ text: expected, update: undefined });
  });

  test('in the heading that gave the title adds no front matter', () => {
    const note = new Note('# Old\n').setCell(0, { content: '# New' });
    expect([note.sync().text, note.sync().text]).toEqual(['# New\n', '# New\n']);
  });
});

test.each(['# Old\n', '# New\n'])("a new clone's %j gets no front matter for an edited heading", (text) => {
  const { pad, earlier } = new Note('# Old\n').setCell(0, { content: '# New' });
  const cloned = (metadata) => reconcile({ text, name: 'Name', pad: { ...pad, metadata, earlier } });
  expect(cloned(pad.metadata)).toMatchObject({ text: '# New\n', update: undefined });
  expect(cloned({ title: 'Chosen' }).text).toBe('---\ntitle: Chosen\n---\n# New\n');
});

test('front matter merges by key, and keeps its comments', () => {
  const note = new Note('---\n# top\ntitle: A # why\ntags: [a, b]\nowner: ann\nold: 1\n---\nText\n');
  note.setMetadata({ title: 'B', tags: ['a', 'b', 'pad'], owner: 'pad', old: undefined });
  note.text = note.text.replace('[a, b]', '[b, file]').replace('ann', 'file');
  expect(note.sync()).toMatchObject({
    text: '---\n# top\ntitle: B # why\ntags: [b, file, pad]\nowner: file\n# The pad had "owner": "pad"\n---\nText\n',
    clash: 'kept',
  });
  expect(note.pad.metadata).toMatchObject({ title: 'B', tags: ['b', 'file', 'pad'], owner: 'file' });
});

test("a fence's new title stays when the pad adds a line below it", () => {
  const note = new Note('```py title="a"\nx\n```\n').setCell(0, { content: 'import os\nx' });
  note.text = note.text.replace('"a"', '"b"');
  expect(note.sync()).toMatchObject({ text: '```py title="b"\nimport os\nx\n```\n', clash: undefined });
});

test('additions at the same place follow each other', () => {
  const note = new Note('- a\n').setCell(0, { content: '- a\n- pad' });
  note.text += '- file\n';
  expect(note.sync()).toMatchObject({ text: '- a\n- file\n- pad\n', clash: 'kept' });
});

test("a colleague's change that comes by git as well as by the pad is no clash", () => {
  const ann = new Note('one\n\ntwo\n');
  const bob = Object.assign(new Note(''), { text: ann.text, pad: ann.pad, base: ann.base });
  ann.text = 'uno\n~~~python\nx\n~~~\ntwo\n';
  ann.sync();
  bob.text = ann.text;
  bob.setCells(ann.pad.cells).setCell(0, { content: 'eins' });
  expect(bob.sync()).toMatchObject({
    text: expect.stringMatching(/^eins\n+```python\nx\n```\n+two\n$/),
    clash: undefined,
  });
});

test('without a base, a line that the pad never had is kept beside its own', () => {
  const { pad } = new Note('one\n\ntheirs\n');
  expect(new Note('one\n\nmine\n', pad).text).toBe(
    'one\n\n<<<<<<< file\nmine\n=======\ntheirs\n>>>>>>> pad\n',
  );
});

test("an export keeps its cells' ids and tags, and its comments", () => {
  const cells = [
    { cell_id: 'a', language: 'md', content: 'One' },
    { cell_id: 'b', language: 'md', content: 'Two', tags: ['t'] },
    { cell_id: 'c', language: 'py', content: 'x' },
  ];
  const text = writeMarkdown({ metadata: { title: 'T', namespace: 'default' }, cells });
  const note = new Note(text);
  expect(note.pad.cells).toEqual(cells);
  expect(note.setCell(1, { content: 'Zwei' }).sync().text).toBe(text.replace('Two', 'Zwei'));
});
