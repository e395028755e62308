import { parseJson } from '@scratchwork/contracts';
import { describe, expect, test } from 'vitest';
import { readMarkdown, writeMarkdown } from './markdown.ts';

/** The front matter that an export starts with, after these changes to the imported metadata. */
function exportedAfter(source, changes = {}) {
  const metadata = parseJson(
    JSON.stringify({ namespace: 'default', ...readMarkdown(source).metadata, ...changes }),
  );
  return writeMarkdown({ metadata, cells: [] });
}

describe('front matter', () => {
  test.each([
    ['title: Runbook: restart the pump', { title: 'Runbook: restart the pump' }],
    ['title: [WIP] Plan', { title: '[WIP] Plan' }],
    ['title: [WIP]', { title: '[WIP]' }],
    ['title: *Very* urgent', { title: '*Very* urgent' }],
    ['title: "Quoted" and not', { title: '"Quoted" and not' }],
    ['owner: @sam', { owner: '@sam' }],
    ['owner:Sam', { owner: 'Sam' }],
    ['steps:\n\t- a\n\t- b', { steps: '- a\n\t- b' }],
    ['owner: Ann\nowner: Sam', { owner: 'Sam' }],
    ['tags: [#a, #b]', { tags: ['a', 'b'] }],
  ])('%j is imported with a warning, beside the sound values', (faulty, expected) => {
    const source = `---\nsize: 3\n${faulty}\nbeds:\n- 1\n---\n`;
    const { metadata, warnings, cells } = readMarkdown(`${source}Text.`);
    expect(metadata).toMatchObject({ ...expected, size: 3, beds: [1] });
    expect(warnings).toEqual([expect.stringContaining(`"${Object.keys(expected)[0]}"`)]);
    expect(cells).toEqual([{ language: 'md', content: 'Text.' }]);
    expect(exportedAfter(source)).toBe(source);
  });

  test.each([
    ["['#beds', seeds]", ['beds', 'seeds']],
    ['#beds #seeds/peas', ['beds', 'seeds/peas']],
    ['"#beds #seeds"', ['beds', 'seeds']],
    ['\n  - beds\n  - #seeds', ['beds', 'seeds']],
    ['beds, seeds # a comment', ['beds', 'seeds']],
    ['["a, b", c#, 1.10]', ['a, b', 'c#', '1.10']],
    ['beds seeds # sown, or not', ['beds', 'seeds']],
    ['raised beds, seeds', ['raised beds', 'seeds']],
    ['"raised beds"', ['raised beds']],
    ['# none yet', []],
  ])('the tags %j are %j', (written, tags) => {
    expect(readMarkdown(`---\ntags: ${written}\n---\n`).metadata.tags).toEqual(tags);
  });

  test.each([
    '---\nsize:\u00A03\ntags:\n\u00A0\u00A0-\u00A0beds\n---\n',
    '+++\nsize\u00A0=\u00A03\ntags = ["beds"]\n+++\n',
  ])('no-break spaces, as pasted from a page, count as spaces (%#)', (source) => {
    expect(readMarkdown(source)).toMatchObject({ metadata: { size: 3, tags: ['beds'] }, warnings: [] });
  });

  const VALUES =
    '---\ntitle: Release notes\n# ask Sam\nversion: 1.10\nmask: 0x1F # bits\nid: 812345678901234567\n\ndate: 2031-03-04\n---\n';

  test('what was not edited comes back as written', () => {
    expect(JSON.stringify(readMarkdown(VALUES).metadata)).toContain(
      '"version":1.10,"mask":31,"id":"812345678901234567"',
    );
    expect(exportedAfter(VALUES)).toBe(VALUES);
    expect(exportedAfter(VALUES, { title: 'A: b', date: undefined, tags: ['new'] })).toBe(
      VALUES.replace('Release notes', "'A: b'").replace('date: 2031-03-04', 'tags:\n  - new'),
    );
  });

  test.each([
    '---\ndate: 2031-03-04 # due\n---\n',
    '---\ndate: 2031-03-04 09:00:00 +0100\n---\n',
    '+++\ndate = 2031-03-04\n+++\n',
  ])('a date that is changed stays a date in %j', (source) => {
    const date = String(readMarkdown(source).metadata.date).replace('2031', '2032');
    expect(exportedAfter(source, { date })).toBe(source.replace('2031', '2032'));
  });

  const TOML =
    '+++\ntitle = "Spring plan" # draft\ntags = [\n"garden",\n]\nid = 812345678901234567\n\n[params]\ntitle = 1.10\n+++\n';

  test('TOML is read like YAML, and stays TOML', () => {
    expect(readMarkdown(`${TOML}\nSow peas.`)).toMatchObject({
      metadata: { title: 'Spring plan', tags: ['garden'], id: '812345678901234567', params: { title: 1.1 } },
      cells: [{ content: 'Sow peas.' }],
    });
    expect(exportedAfter(TOML)).toBe(TOML);
    expect(exportedAfter(TOML, { title: 'Peas', summary: 'Soon' })).toBe(
      TOML.replace('"Spring plan"', '"Peas"').replace('\n\n[', '\nsummary = "Soon"\n\n['),
    );
    expect(readMarkdown('+++\ntitle = Spring plan\nweight = 2\n+++\n')).toMatchObject({
      metadata: { title: 'Spring plan', weight: 2 },
      warnings: [expect.stringContaining('TOML')],
    });
  });

  test.each([
    [TOML, { gaps: [null] }],
    [VALUES, { tags: ['#1'] }],
  ])('a value that the first form cannot hold is still exported (%#)', (source, changes) => {
    expect(readMarkdown(exportedAfter(source, changes)).metadata).toMatchObject(changes);
  });
});
