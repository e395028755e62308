import { PERSONAL, REST, type Workspace } from '@scratchwork/contracts';
import { createContext, useContext } from 'react';
import { useNames } from './people.ts';
import { useRoute } from './routes.ts';
import { useIsReadOnly, useSession } from './session.ts';

/** The personal space or a workspace. The rights only decide which controls are shown; the server decides what is allowed. */
export interface Space {
  /** What tools take as `workspace`. */
  id: string;
  name: string;
  /** Absent in the personal space. */
  workspace?: Workspace;
  canEdit: boolean;
  /** May erase for good, and manage a workspace. */
  canManage: boolean;
}

/** A read-only token makes a viewer of anyone. */
export function spaceOf(workspace: Workspace | undefined, isReadOnly: boolean): Space {
  if (!workspace) return { id: PERSONAL, name: 'Personal', canEdit: !isReadOnly, canManage: !isReadOnly };
  const role = isReadOnly ? 'VIEWER' : workspace.role;
  const { id, name } = workspace;
  return {
    id,
    name,
    workspace: { ...workspace, role },
    canEdit: role !== 'VIEWER',
    canManage: role === 'ADMIN',
  };
}

/** A share link's page is in no space, and so gets one where nothing can be changed. */
export const SpaceContext = createContext<Space>(spaceOf(undefined, true));

/** The space of the page. */
export function useSpace(): Space {
  return useContext(SpaceContext);
}

/**
 * All of the person's spaces. Until the workspaces are listed, or if they cannot be, only the personal one.
 * Namesakes are told apart by who started them, and when.
 */
export function useSpaces(): { spaces: Space[]; isLoading: boolean; error: Error | null } {
  const enabled = useSession().data?.toolsets?.includes('workspaces');
  const { data, isLoading, error } = useRoute(REST.listWorkspaces, {}, { enabled, refetchInterval: 30_000 });
  const isReadOnly = useIsReadOnly();
  const workspaces = data?.workspaces.toSorted((a, b) => a.name.localeCompare(b.name)) ?? [];
  const nameOf = useNames();
  const spaces = [undefined, ...workspaces].map((one) => spaceOf(one, isReadOnly));
  const toldApart = (space: Space): Space => {
    const { id, name, workspace } = space;
    const hasNamesake = spaces.some(
      (other) => other.id !== id && other.name.toLowerCase() === name.toLowerCase(),
    );
    if (!workspace || !hasNamesake) return space;
    const started = new Date(workspace.createdAt).toLocaleString(undefined, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    return { ...space, name: `${name} · ${nameOf(workspace.createdById)}, ${started}` };
  };
  return { spaces: spaces.map(toldApart), isLoading, error };
}
