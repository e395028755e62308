import type { CellOutline, Outline } from './entities.ts';

/** The keys of a pad's metadata that are also fields of the pad. */
const REPEATED = ['title', 'description', 'summary', 'namespace', 'tags', 'cell_tags'];

/** After a write, the caller needs the ids and the revisions. The rest it has just sent, or can read. */
export function briefWrite<Output extends { scratchpad: Outline }>(output: Output): Output {
  const { description, summary, metadata, updated_by, via, cells, ...pad } = output.scratchpad;
  return {
    ...output,
    scratchpad: { ...pad, cells: cells.map(({ tags, metadata, updated_by, via, ...cell }) => cell) },
  };
}

/** Other metadata stays whole, since an agent that sent a part of it back in a replacement would lose the tags. */
function withTagsOnce(cell: CellOutline): CellOutline {
  const holdsOnlyTags = Object.keys(cell.metadata ?? {}).every((key) => key === 'tags');
  return holdsOnlyTags ? { ...cell, metadata: undefined } : cell;
}

/** A read's reply, without the metadata that repeats the pad's own fields. */
export function briefRead<Output extends { scratchpad: Outline }>(output: Output): Output {
  const { metadata = {}, cells } = output.scratchpad;
  const own = Object.entries(metadata).filter(([key]) => !REPEATED.includes(key));
  const scratchpad = {
    ...output.scratchpad,
    cells: cells.map(withTagsOnce),
    metadata: own.length > 0 ? Object.fromEntries(own) : undefined,
  };
  return { ...output, scratchpad };
}
