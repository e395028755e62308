import { FileText, House, type LucideIcon, NotebookText, Shapes, Users } from 'lucide-react';
import { type ComponentType, lazy } from 'react';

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
    path: '/workspaces',
    label: 'Workspaces',
    icon: Users,
    Page: lazy(() => import('./workspaces/index.tsx')),
  },
  {
    path: '/notebooks',
    label: 'Notebooks',
    icon: NotebookText,
    Page: lazy(() => import('./notebooks/index.tsx')),
  },
];
