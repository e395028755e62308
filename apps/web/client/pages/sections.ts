import { PERSONAL } from '@scratchwork/contracts';
import { FileText, House, type LucideIcon, NotebookText, Shapes, Trash2, Users } from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import { spaceLink, workspaceLink } from './links.ts';

interface Section {
  /** Its page gets every address under this one, and routes them itself. `/` gets only itself. */
  path: string;
  label: string;
  icon: LucideIcon;
  Page: ComponentType;
}

/** The navigation, in order. Each page is a bundle of its own. */
export const SECTIONS: readonly Section[] = [
  { path: '/', label: 'Home', icon: House, Page: lazy(() => import('./home/index.tsx')) },
  { path: '/pads', label: 'Pads', icon: FileText, Page: lazy(() => import('./pads/index.tsx')) },
  { path: '/diagrams', label: 'Diagrams', icon: Shapes, Page: lazy(() => import('./diagrams/index.tsx')) },
  {
    path: '/notebooks',
    label: 'Notebooks',
    icon: NotebookText,
    Page: lazy(() => import('./notebooks/index.tsx')),
  },
  { path: '/workspaces', label: 'Sharing', icon: Users, Page: lazy(() => import('./workspaces/index.tsx')) },
  { path: '/trash', label: 'Trash', icon: Trash2, Page: lazy(() => import('./trash/index.tsx')) },
];

export const sectionOf = (address: string): string => `/${address.split('/')[1]}`;

/** Where a section starts in a space. */
export function sectionLink(spaceId: string, path: string): string {
  return path === '/workspaces' && spaceId !== PERSONAL ? workspaceLink(spaceId) : spaceLink(spaceId, path);
}
