import {
  createNotebook,
  deleteDataFile,
  deleteDiagram,
  deleteNotebook,
  editDiagram,
  type ItemKind,
  readDataFile,
  readNotebook,
  renderDiagram,
  scratchCreate,
  scratchDelete,
  scratchRead,
  type Tool,
  writeDataFile,
} from '@scratchwork/contracts';

/** The tools that a connection must have for a workbench tool to do the same with each kind. */
export const TOOLS_OF: Record<ItemKind, Record<'read' | 'write' | 'remove', Tool>> = {
  pad: { read: scratchRead, write: scratchCreate, remove: scratchDelete },
  diagram: { read: renderDiagram, write: editDiagram, remove: deleteDiagram },
  notebook: { read: readNotebook, write: createNotebook, remove: deleteNotebook },
  file: { read: readDataFile, write: writeDataFile, remove: deleteDataFile },
};
