import { posix } from 'node:path';
import { ToolError } from '@scratchwork/contracts';
import { type Cell, fieldsOf, type Notebook, plainText, textOf } from '@scratchwork/ipynb';
import type { Listed } from '../files/listing.ts';
import type { NotebookStore } from '../files/notebook-store.ts';
import { withoutEmbeddedData } from '../outputs/text.ts';
import { fold } from './words.ts';

const NOTEBOOK_CHARACTERS = 200_000;
const OUTPUT_CHARACTERS = 2000;
const TITLE_CHARACTERS = 200;
const KEPT_CHARACTERS = 16_000_000;
const KEPT_MS = 10 * 60_000;

/** What a search reads of a notebook. */
export interface NotebookText {
  title: string;
  cells: { text: string; folded: string }[];
}

function titleOf({ metadata, cells }: Notebook): string | undefined {
  const first = cells.find(({ cell_type }) => cell_type === 'markdown');
  const heading = /^#{1,3} +(\S.*)/m.exec(textOf(first?.source))?.[1];
  return textOf(metadata?.title).trim() || heading?.trim();
}

function outputsOf({ outputs = [] }: Cell): string {
  const texts = outputs.map(({ text, data, evalue }) =>
    textOf(text ?? evalue ?? fieldsOf(data)['text/plain']),
  );
  return plainText(texts.join('\n').slice(0, OUTPUT_CHARACTERS));
}

function extract(notebook: Notebook | undefined, path: string): NotebookText {
  let room = NOTEBOOK_CHARACTERS;
  const cells: NotebookText['cells'] = [];
  for (const cell of notebook?.cells ?? []) {
    if (room <= 0) break;
    const text = `${withoutEmbeddedData(textOf(cell.source))}\n${outputsOf(cell)}`.slice(0, room);
    room -= text.length;
    cells.push({ text, folded: fold(text) });
  }
  const title = ((notebook && titleOf(notebook)) ?? posix.basename(path)).slice(0, TITLE_CHARACTERS);
  // A copy, since pieces of a string would keep the whole file alive.
  return structuredClone({ title: title.toWellFormed(), cells });
}

function versionOf({ path, size, modified }: Listed): string {
  return `${size} ${modified} ${path}`;
}

/** The text of a space's notebooks, kept between searches while the files stay as they are. */
export class NotebookTexts {
  readonly #notebooks: NotebookStore;
  readonly #kept = new Map<string, NotebookText>();
  readonly #expiry = setTimeout(() => this.#kept.clear(), KEPT_MS).unref();
  #room = KEPT_CHARACTERS;

  constructor(notebooks: NotebookStore) {
    this.#notebooks = notebooks;
  }

  /** Forgets all but these files. */
  retain(files: readonly Listed[]): void {
    const current = new Set(files.map(versionOf));
    this.#room = KEPT_CHARACTERS;
    for (const [version, text] of this.#kept)
      if (!current.has(version) || !this.#admit(text)) this.#kept.delete(version);
    this.#expiry.refresh();
  }

  kept(file: Listed): NotebookText | undefined {
    return this.#kept.get(versionOf(file));
  }

  /** A broken notebook has no cells, and is still found by its name. */
  async read(file: Listed): Promise<NotebookText> {
    const saved = await this.#notebooks.read(file.path).catch((error: unknown) => {
      if (error instanceof ToolError && error.code !== 'UNAVAILABLE') return undefined;
      throw error;
    });
    const text = extract(saved?.notebook, file.path);
    if (this.#admit(text)) this.#kept.set(versionOf(file), text);
    return text;
  }

  #admit({ cells }: NotebookText): boolean {
    const size = cells.reduce((sum, { text, folded }) => sum + text.length + folded.length, 0);
    if (size > this.#room) return false;
    this.#room -= size;
    return true;
  }
}
