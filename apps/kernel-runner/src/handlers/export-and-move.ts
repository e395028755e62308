import { createFolder, exportNotebook, moveFile } from '@scratchwork/contracts';
import type { Handler } from '@scratchwork/service-kit';
import { exportReport } from '../export/export.ts';
import { filePath } from '../files/paths.ts';
import { moveWithinSpace } from '../items/move.ts';
import type { Implement } from './scope.ts';

function withWarnings<Result extends { warnings: string[] }>({ warnings, ...rest }: Result) {
  return { ...rest, warnings: warnings.length > 0 ? warnings : undefined };
}

export function exportAndMoveHandlers(implement: Implement): Handler[] {
  return [
    implement(exportNotebook, async (input, space, waiting, author) =>
      withWarnings(await exportReport(space, input, waiting, author)),
    ),
    implement(moveFile, async ({ path, to }, space) => withWarnings(await moveWithinSpace(space, path, to))),
    implement(createFolder, async (input, { files, locks }) => {
      const path = filePath(input.path);
      await locks.run(path, () => files.makeFolder(path));
      return { path };
    }),
  ];
}
