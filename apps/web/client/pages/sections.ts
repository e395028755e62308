import { type LucideIcon, Users } from 'lucide-react';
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
  {
    path: '/workspaces',
    label: 'Workspaces',
    icon: Users,
    Page: lazy(() => import('./workspaces/index.tsx')),
  },
];
