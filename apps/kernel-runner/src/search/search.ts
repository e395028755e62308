import { setImmediate as nextTurn } from 'node:timers/promises';
import type { InputOf, OutputOf, searchNotebooks } from '@scratchwork/contracts';
import { entriesIn, type Listed } from '../files/listing.ts';
import { isNotebookName, segmentsOf } from '../files/paths.ts';
import type { Space } from '../space.ts';
import type { NotebookText } from './texts.ts';
import { fold, patternsOf, snippetOf } from './words.ts';

type Found = OutputOf<typeof searchNotebooks>;

const MAX_NOTEBOOKS = 20_000;
const MAX_FILE_BYTES = 20_000_000;
/** The time allowed for listing folders, and the same again for reading notebooks whose text is not cached. */
const TIME_MS = 4000;

interface Match {
  path: string;
  text: NotebookText;
  /** How many of the words it has anywhere, in its title or path, and in its best cell. */
  found: number;
  inName: number;
  inCell: number;
  cellIndex: number;
}

function leadsToNotebooks(name: string, isFolder: boolean): boolean {
  return isFolder ? !name.startsWith('.') : isNotebookName(name);
}

/** Level by level, so that if time runs out, it is the deepest notebooks that are missed. */
async function listNotebooks({ files }: Space): Promise<{ notebooks: Listed[]; isWhole: boolean }> {
  const notebooks: Listed[] = [];
  const folders = ['.'];
  const deadline = performance.now() + TIME_MS;
  for (const folder of folders) {
    if (performance.now() > deadline) return { notebooks, isWhole: false };
    for (const entry of await entriesIn(files, folder, leadsToNotebooks)) {
      if (entry.type === 'directory') folders.push(entry.path);
      if (entry.type !== 'file') continue;
      if (notebooks.length === MAX_NOTEBOOKS) return { notebooks, isWhole: false };
      notebooks.push(entry);
    }
  }
  return { notebooks, isWhole: true };
}

function match(path: string, text: NotebookText, patterns: readonly RegExp[]): Match {
  const found = new Set<RegExp>();
  const countIn = (folded: string): number => {
    const present = patterns.filter((pattern) => pattern.test(folded));
    for (const pattern of present) found.add(pattern);
    return present.length;
  };
  const inName = countIn(fold(`${text.title}\n${path.replace(/\.ipynb$/i, '')}`));
  const counts = text.cells.map(({ folded }) => countIn(folded));
  const inCell = counts.reduce((most, count) => Math.max(most, count), 0);
  return { path, text, found: found.size, inName, inCell, cellIndex: counts.indexOf(inCell) };
}

/** Among equals the shorter path wins, which puts a notebook before the copies that its runs made. */
function byMerit(a: Match, b: Match): number {
  return b.found - a.found || b.inName - a.inName || b.inCell - a.inCell || a.path.length - b.path.length;
}

function byReadingOrder(a: Listed, b: Listed): number {
  return segmentsOf(a.path).length - segmentsOf(b.path).length || (a.modified < b.modified ? 1 : -1);
}

/** Finds notebooks by the words in their names, cells and text outputs. Those nearest the top are read first, and of them the newest. */
export async function search(
  { words, limit }: InputOf<typeof searchNotebooks>,
  space: Space,
): Promise<Found> {
  const patterns = patternsOf(words);
  const { notebooks, isWhole } = await listNotebooks(space);
  space.texts.retain(notebooks);
  const deadline = performance.now() + TIME_MS;
  let best: Match[] = [];
  let unread = 0;
  for (const file of notebooks.sort(byReadingOrder)) {
    const mayRead = file.size <= MAX_FILE_BYTES && performance.now() < deadline;
    const text = space.texts.kept(file) ?? (mayRead ? await space.texts.read(file) : undefined);
    if (!text) unread++;
    const candidate = match(file.path, text ?? { title: file.name, cells: [] }, patterns);
    if (candidate.found > 0) best = [...best, candidate].sort(byMerit).slice(0, limit);
    await nextTurn();
  }
  const gaps = [
    unread > 0 && `Notebooks that were too large or too many were searched only by name (${unread}).`,
    !isWhole && 'The folder has too many files for every notebook to be found.',
  ];
  return {
    hits: best.map(({ path, text, found, inCell, cellIndex }) => ({
      id: path,
      title: text.title,
      snippet: snippetOf(text.cells[cellIndex]?.text ?? '', patterns),
      cell_index: inCell > 0 ? cellIndex : undefined,
      score: found / patterns.length,
    })),
    unsearched: gaps.filter(Boolean).join(' ') || undefined,
  };
}
