import type { Workspace, WorkspaceRole } from '@scratchwork/contracts';

export const ROLE_NAMES: Record<WorkspaceRole, string> = {
  VIEWER: 'Viewer',
  MEMBER: 'Member',
  ADMIN: 'Admin',
};

// These only decide which controls are shown. The server decides what is allowed.
export const mayEdit = ({ role }: Workspace): boolean => role !== 'VIEWER';
export const isAdmin = ({ role }: Workspace): boolean => role === 'ADMIN';
