import { type ArgumentPath, badArgument, type Settings, ToolError } from '@scratchwork/contracts';

/** For a limit of 0, which means none. */
export function exceeds(size: number, limit: number): boolean {
  return limit > 0 && size > limit;
}

export function checkCellBytes(size: number, { max_cell_bytes: limit }: Settings, path: ArgumentPath): void {
  if (!exceeds(size, limit)) return;
  const { message, details } = badArgument(
    path,
    `the cell would hold ${size} bytes, and the limit is ${limit}.`,
  );
  throw new ToolError('CAPACITY_LIMIT_REACHED', message, {
    hint: 'Split it into several cells.',
    details: { ...details, limit, size },
  });
}

export function checkCellCount(size: number, { max_cells_per_pad: limit }: Settings): void {
  if (!exceeds(size, limit)) return;
  throw new ToolError(
    'CAPACITY_LIMIT_REACHED',
    `The pad would hold ${size} cells, and the limit is ${limit}.`,
    {
      hint: 'Delete cells, or continue in a new pad.',
      details: { limit, size },
    },
  );
}
