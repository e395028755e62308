import { FileText, NotebookText, PenTool } from 'lucide-react';

export const KINDS = {
  pad: { icon: FileText, label: 'Pad' },
  notebook: { icon: NotebookText, label: 'Notebook' },
  scene: { icon: PenTool, label: 'Scene' },
};
export type Kind = keyof typeof KINDS;
