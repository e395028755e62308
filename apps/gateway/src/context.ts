import type { Settings } from '@scratchwork/contracts';
import type { Logger } from '@scratchwork/service-kit';
import type { Authenticator } from './auth/authenticator.ts';
import type { Pipeline } from './mcp/pipeline.ts';
import type { ToolLists } from './mcp/tool-lists.ts';
import type { Services } from './services.ts';

/** The parts that all transports share. */
export interface GatewayContext {
  settings: Settings;
  version: string;
  log: Logger;
  auth: Authenticator;
  services: Services;
  toolLists: ToolLists;
  pipeline: Pipeline;
}
