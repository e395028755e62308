import type { Settings } from '@scratchwork/contracts';
import type { Change } from './cell-edits.ts';
import { inserted, revised } from './cells.ts';
import { unusedId } from './ids.ts';
import { checkCellCount } from './limits.ts';
import type { Content, Pad, Stamp, StoredCell } from './model.ts';
import { readerOf, unseenWrite } from './readers.ts';
import { nextWrite } from './writes.ts';

/** The id of the cell whose output this one holds. One that was given another language is the user's own. */
function sourceOf({ language, metadata }: StoredCell): unknown {
  return language === 'txt' ? metadata?.output_of : undefined;
}

function isSame(a: Content, b: Content): boolean {
  return 'text' in a ? 'text' in b && a.text === b.text : 'body' in b && a.body === b.body;
}

/**
 * Gives each cell named in `outputs` one output cell right after it, or none if its output is undefined. `kept` lists
 * the output cells that were left alone, because someone else changed them and the writer has not seen that.
 */
export function withOutputs(
  pad: Pad,
  outputs: ReadonlyMap<unknown, Content | undefined>,
  stamp: Stamp,
  settings: Settings,
): Change & { kept: string[] } {
  const earlier = Map.groupBy(pad.cells, sourceOf);
  const reader = readerOf(pad, stamp.writer);
  const write = { ...nextWrite(pad, stamp), writer: undefined };
  const kept: string[] = [];
  let cells = pad.cells;
  for (const source of pad.cells.filter(({ id }) => outputs.has(id))) {
    const content = outputs.get(source.id);
    const old = earlier.get(source.id) ?? [];
    const changed = old.find((cell) => unseenWrite(cell, reader));
    if (changed) {
      kept.push(changed.id);
      continue;
    }
    const [first] = old;
    const isCurrent = content && old.length === 1 && first && isSame(first.content, content);
    const after = (): number => cells.findIndex(({ id }) => id === source.id) + 1;
    if (isCurrent && cells[after()]?.id === first.id) continue;
    cells = cells.filter((cell) => sourceOf(cell) !== source.id);
    if (!content) continue;
    const id = first?.id ?? unusedId((drawn) => cells.some((cell) => cell.id === drawn));
    const fresh = { id, language: 'txt', validate: false, metadata: { output_of: source.id } };
    cells = inserted(cells, after(), {
      ...fresh,
      ...first,
      content,
      version: write.version,
      writes: [write],
    });
  }
  if (cells.length > pad.cells.length) checkCellCount(cells.length, settings);
  return { pad: revised(pad, stamp, cells), written: [], kept };
}
