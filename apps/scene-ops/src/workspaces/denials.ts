import { type ErrorCode, ToolError, type WorkspaceRole } from '@scratchwork/contracts';

interface Details {
  workspaceId?: string;
  sceneId?: string;
  requiredRole?: WorkspaceRole;
  userRole?: WorkspaceRole;
}

export function denial(code: ErrorCode, message: string, hint?: string, details: Details = {}): ToolError {
  return new ToolError(code, message, { hint, details: { ...details, retryable: false } });
}

// These three say only what the caller sent, so that a missing thing and a hidden one look the same.

export function noWorkspace(workspaceId: string): ToolError {
  const message = 'There is no such workspace, or you have no access to it.';
  return denial('FORBIDDEN', message, 'One of its admins can add you.', { workspaceId });
}

export function noScene(sceneId: string): ToolError {
  const message = 'There is no such scene, or you have no access to it.';
  return denial('SCENE_ACCESS_DENIED', message, 'Search for the scenes that you can reach.', { sceneId });
}

export function noCollection(): ToolError {
  const message = 'There is no such collection, or you have no access to it.';
  return denial('SCENE_ACCESS_DENIED', message, 'List the collections that you can reach.');
}

export function badToken(reason: string): ToolError {
  return denial(
    'INVALID_CONTEXT_TOKEN',
    `The context token ${reason}.`,
    'Get a new one from the workspace page of the web app.',
  );
}
