import type { JsonObject } from '../json.ts';
import { byPlace, type Paging, startOf } from '../replies/paging.ts';

type WithContent = JsonObject & { content: string };

/** The start of a cell's or a revision's content, and the `char_offset` of what follows. That counts code points. */
function cutContent(item: WithContent, count: number, input: JsonObject): [WithContent, number] {
  const content = startOf(item.content, count);
  return [{ truncated: true, ...item, content }, Number(input.char_offset ?? 0) + Array.from(content).length];
}

function cellsOf({ scratchpad }: JsonObject): WithContent[] {
  return (scratchpad as { cells: WithContent[] }).cells;
}

/** How many places a page can end at within the first cell: after any character. Later cells are never cut. */
function placesInFirst(cells: readonly WithContent[]): number {
  return Math.max(1, cells[0]?.content.length ?? 0);
}

/** Pages of whole cells. Only a cell that is too long by itself is cut. */
export const byCells: Paging = {
  size: (output) => placesInFirst(cellsOf(output)) + cellsOf(output).length - 1,
  first: (whole, count, input) => {
    const cells = cellsOf(whole);
    const wholeCells = Math.max(0, count - placesInFirst(cells) + 1);
    const [start, char_offset] =
      wholeCells > 0 ? [undefined, 0] : cutContent(cells[0] as WithContent, count, input);
    return {
      output: {
        scratchpad: {
          ...(whole.scratchpad as JsonObject),
          cells: start ? [start] : cells.slice(0, wholeCells),
        },
      },
      next: {
        offset: Number(input.offset ?? 0) + wholeCells,
        char_offset,
        ...(start && { expected_revision: start.revision }),
        include_metadata: false,
        ...(input.include_links === true && { include_links: false }),
      },
    };
  },
};

const byRevisionText: Paging = {
  size: ({ revisions }) => (revisions as [WithContent])[0].content.length,
  first: (whole, count, input) => {
    const [start, char_offset] = cutContent((whole.revisions as [WithContent])[0], count, input);
    return { output: { ...whole, revisions: [start] }, next: { char_offset } };
  },
};

function historyPaging({ revisions }: JsonObject): Paging {
  if (!revisions) return byPlace('evicted', 'offset', 'next_offset');
  const hasText = (revisions as JsonObject[])[0]?.content !== undefined;
  return hasText ? byRevisionText : byPlace('revisions', 'offset', 'next_offset');
}

/** `scratch_history` gives evicted pads, a list of revisions, or one revision's text. */
export const byHistory: Paging = {
  size: (output) => historyPaging(output).size(output),
  first: (output, count, input) => historyPaging(output).first(output, count, input),
};
