import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '../../../..');
const pages = globSync(['*.md', 'docs/**/*.md'], { cwd: ROOT });

const withoutFences = (file: string) => readFileSync(file, 'utf8').replace(/^(`{3,}).*?^\1$/gms, '');

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(file: string) {
  const headings = withoutFences(file).match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((text) =>
    text
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

test('every link within the manual leads to a file and a heading', () => {
  const links = pages.flatMap((page) => {
    const prose = withoutFences(join(ROOT, page)).replace(/`[^`\n]*`/g, '');
    return [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
      page,
      file: join(ROOT, path ? join(dirname(page), path) : page),
      anchor,
    }));
  });
  expect(links.length).toBeGreaterThan(100);
  const dead = links.filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(dead).toEqual([]);
});
