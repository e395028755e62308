import type { Item } from '@scratchwork/contracts';
import { File, FileText, Folder, type LucideIcon, NotebookText, Shapes } from 'lucide-react';

/** What the shared controls need to know of an item. */
export type NamedItem = Pick<Item, 'kind' | 'id' | 'title' | 'is_folder'>;

const KINDS = {
  pad: { icon: FileText, label: 'Pad' },
  diagram: { icon: Shapes, label: 'Diagram' },
  notebook: { icon: NotebookText, label: 'Notebook' },
  file: { icon: File, label: 'File' },
  folder: { icon: Folder, label: 'Folder' },
};

export function lookOf({ kind, is_folder }: Pick<Item, 'kind' | 'is_folder'>): {
  icon: LucideIcon;
  label: string;
} {
  return KINDS[is_folder ? 'folder' : kind];
}
