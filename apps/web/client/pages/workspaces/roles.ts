import type { WorkspaceRole } from '@scratchwork/contracts';

export const ROLE_NAMES: Record<WorkspaceRole, string> = {
  VIEWER: 'Viewer',
  MEMBER: 'Member',
  ADMIN: 'Admin',
};
