import type { SearchHit } from '@scratchwork/contracts';
import type { PadHead } from '../pads/model.ts';
import { changedAt } from '../pads/states.ts';
import { isoTime } from '../pads/views.ts';
import { PAD_ITSELF } from './documents.ts';

/** A hit in a pad's own description has no cell, and so no line. */
export function hitOf(
  head: PadHead,
  cell: string,
  { line, ...found }: Pick<SearchHit, 'score' | 'snippet' | 'line' | 'truncated'>,
): SearchHit {
  return {
    scratch_id: head.id,
    ...(cell === PAD_ITSELF ? { cell_id: null } : { cell_id: cell, line }),
    title: head.title,
    namespace: head.namespace,
    tags: [...new Set([...head.tags, ...head.cellTags])],
    updated_at: isoTime(changedAt(head)),
    ...found,
  };
}
