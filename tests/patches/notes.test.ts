import { BlockNoteEditor } from '@blocknote/core';
import {
  createNoteContentFromMarkdown,
  createNoteContentFromText,
  extractPlainTextFromNoteContent,
  findProblems,
  notesAsRectangles,
  notesFromEmbeddables,
  notesToEmbeddables,
  validateScenePatch,
} from '@scratchwork/scene';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { add, after, DIAGRAM, EMPTY, find } from './scenes.ts';

const MARKDOWN = `## Plan
Some **bold**, *italic*, ~~gone~~, \`code\` and [a **link**](https://example.com/a?b=1).

- one
  - nested
- [x] done
- [ ] open

3. third
4. fourth

> quoted

\`\`\`ts
const a = 1;
  a < 2;
\`\`\`

---

| k | v |
|---|---|
| 1 | 2 |`;

const text = (words, styles = {}) => ({ type: 'text', text: words, styles });
const setContent = (noteContent) => ({ op: 'note_set_content', id: 'n', noteContent }) as const;

/** What the real editor saves after loading this. It throws on blocks that break its schema. */
function throughEditor(content: string): string {
  const editor = BlockNoteEditor.create({ initialContent: JSON.parse(content) });
  editor.prosemirrorState.doc.check();
  return JSON.stringify(editor.document);
}

test('Markdown becomes blocks that BlockNote loads and saves unchanged', () => {
  const saved = throughEditor(createNoteContentFromMarkdown(MARKDOWN));
  const link = {
    type: 'link',
    href: 'https://example.com/a?b=1',
    content: [text('a '), text('link', { bold: true })],
  };
  expect(JSON.parse(saved)).toMatchObject([
    { type: 'heading', props: { level: 2 }, content: [text('Plan')] },
    {
      type: 'paragraph',
      content: expect.arrayContaining([
        text('bold', { bold: true }),
        text('italic', { italic: true }),
        text('gone', { strike: true }),
        text('code', { code: true }),
        link,
      ]),
    },
    { type: 'bulletListItem', children: [{ type: 'bulletListItem', content: [text('nested')] }] },
    { type: 'checkListItem', props: { checked: true }, content: [text('done')] },
    { type: 'checkListItem', props: { checked: false }, content: [text('open')] },
    { type: 'numberedListItem', props: { start: 3 } },
    { type: 'numberedListItem', content: [text('fourth')] },
    { type: 'quote', content: [text('quoted')] },
    { type: 'codeBlock', props: { language: 'ts' }, content: [text('const a = 1;\n  a < 2;')] },
    { type: 'divider' },
    { type: 'table' },
  ]);
  expect(find(after(DIAGRAM, setContent(saved)), 'n').noteContent).toBe(saved);
  expect(extractPlainTextFromNoteContent(saved)).toBe(
    'Plan\nSome bold, italic, gone, code and a link.\none\nnested\ndone\nopen\nthird\nfourth\nquoted\nconst a = 1;\n  a < 2;\n\nk | v\n1 | 2',
  );
});

test('any Markdown gives a valid note, whose text survives the editor', async () => {
  const piece = fc.constantFrom(
    ...'word|**|*|`|\n|\n\n|- |1. |> |# |[x] |[|](https://a.example)|![|```|  |<b>|---'.split('|'),
    '|',
  );
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 25, size: 'max' }), (pieces) => {
      const content = createNoteContentFromMarkdown(pieces.join(''));
      expect(validateScenePatch({ ops: [setContent(content)] }).ok).toBe(true);
      expect(extractPlainTextFromNoteContent(throughEditor(content))).toBe(
        extractPlainTextFromNoteContent(content),
      );
    }),
    { seed: 6, numRuns: 60 },
  );
});

test.each(['> '.repeat(500), '- '.repeat(500)])(
  'Markdown nested without end keeps its text (%#)',
  (prefix) => {
    const content = createNoteContentFromMarkdown(`${prefix}needle`);
    expect(validateScenePatch({ ops: [setContent(content)] }).ok).toBe(true);
    expect(extractPlainTextFromNoteContent(content)).toContain('needle');
  },
);

test.each([
  ['short rows under a wide table', `${'|a'.repeat(250)}|\n${'|-'.repeat(250)}|\n${'needle\n'.repeat(250)}`],
  [
    'a long reference used often',
    `[a]: https://a.example/${'x'.repeat(5000)}\n\n${'[a] '.repeat(1000)}needle`,
  ],
])('Markdown that would balloon stays text: %s', (_name, markdown) => {
  const content = createNoteContentFromMarkdown(markdown);
  expect(content.length).toBeLessThan(2 * markdown.length);
  expect(content).toContain('needle');
});

test('a reference link and a table with a short row are kept', () => {
  const content = createNoteContentFromMarkdown('[a]\n\n[a]: https://a.example\n\nk|v\n-|-\n1');
  expect(JSON.parse(content)).toMatchObject([
    { content: [{ href: 'https://a.example' }] },
    { type: 'table' },
  ]);
});

test('text gives a paragraph for each line, and nothing gives one empty paragraph', () => {
  const content = createNoteContentFromText('# one\r\n\n **two**');
  expect(JSON.parse(content).map(({ type }) => type)).toEqual(['paragraph', 'paragraph', 'paragraph']);
  expect(extractPlainTextFromNoteContent(content)).toBe('# one\n\n **two**');
  for (const empty of [createNoteContentFromText(''), createNoteContentFromMarkdown(' \n')]) {
    expect(JSON.parse(empty)).toEqual([{ type: 'paragraph', content: [] }]);
  }
  expect(extractPlainTextFromNoteContent('[not json')).toBe('[not json');
});

test.each(['javascript:alert(1)', 'JaVaScRiPt:x', 'data:text/html,x', 'file:///x', '/api/session'])(
  'a link to %s is dropped, and its text kept',
  (href) => {
    const expected = [{ type: 'paragraph', content: [text('click')] }];
    expect(JSON.parse(createNoteContentFromMarkdown(`[click](${href})`))).toEqual(expected);
    const blocks = JSON.stringify([
      { type: 'paragraph', content: [{ type: 'link', href, content: 'click' }] },
    ]);
    for (const op of [setContent(blocks), add({ id: 'n', type: 'note', noteContent: blocks })]) {
      expect(JSON.parse(find(after(DIAGRAM, op), 'n').noteContent)).toEqual(expected);
    }
  },
);

test('a note goes to the canvas and back unchanged, and a pasted copy is a note too', () => {
  const { elements } = after(DIAGRAM, { op: 'note_from_text', id: 'n', text: 'hello' });
  const drawn = notesToEmbeddables(elements);
  const { noteContent } = elements.at(-1);
  expect(drawn.at(-1)).toMatchObject({ type: 'embeddable', link: 'note://n', customData: { noteContent } });
  expect(notesFromEmbeddables(drawn)).toEqual(elements);
  expect(notesFromEmbeddables([{ ...drawn.at(-1), id: 'copy' }])).toMatchObject([
    { type: 'note', id: 'copy', noteContent },
  ]);
});

describe('elsewhere a note is a rectangle that holds all of its text', () => {
  const markdown = `- [x] Book it\n- [ ] Pay\n  - By card\n\n3. Go\n4. Return\n\n${'word '.repeat(99)}end`;
  const wall = (id: string, x: number, y: number) =>
    add({ id, type: 'rectangle', x, y, width: 200, height: 100 });
  const drawnWith = (...others) => {
    const note = add({ id: 'n', type: 'note', x: 0, y: 0, width: 200, height: 100 });
    const { elements } = after(EMPTY, note, { op: 'note_from_markdown', id: 'n', markdown }, ...others);
    const drawn = notesAsRectangles(elements);
    expect(findProblems(drawn)).toEqual([]);
    return (id: string) => drawn.find((one) => one.id === id);
  };
  const whole = /^☑ Book it\n☐ Pay\n +• By card\n3\. Go\n4\. Return\nword.*end$/s;

  test('with its ticks, and grows downward', () => {
    const drawn = drawnWith();
    expect(drawn('n')).toMatchObject({
      type: 'rectangle',
      y: 0,
      width: 200,
      boundElements: [{ id: 'n_label' }],
    });
    expect(drawn('n_label').text).toMatch(whole);
  });

  test('or upward, away from a neighbour', () => {
    const drawn = drawnWith(wall('below', 0, 130));
    expect([drawn('n').y + drawn('n').height, drawn('n_label').text]).toEqual([
      100,
      expect.stringMatching(whole),
    ]);
  });

  test('or goes on under the drawing, if it is hemmed in', () => {
    const drawn = drawnWith(wall('below', 0, 130), wall('above', 0, -130));
    expect([drawn('n').height, drawn('n_label').text]).toEqual([
      100,
      expect.stringMatching(/^☑.*in full below/s),
    ]);
    expect([drawn('n_full').y > 230, drawn('n_full_label').text]).toEqual([
      true,
      expect.stringMatching(whole),
    ]);
  });
});
