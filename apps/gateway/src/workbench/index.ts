import type { ComposedHandler } from '../mcp/composed.ts';

export const workbenchHandlers: readonly ComposedHandler[] = [];
