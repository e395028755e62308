import type { Settings } from '@scratchwork/contracts';
import type { Logger, Turns } from '@scratchwork/service-kit';
import type { Authenticator } from './auth/authenticator.ts';
import type { ContextTokens } from './auth/context-tokens.ts';
import type { FailedAttempts } from './auth/failed-attempts.ts';
import type { OAuthVerifier } from './auth/oauth.ts';
import type { Sealer } from './auth/sealer.ts';
import type { Pipeline } from './mcp/pipeline.ts';
import type { ToolLists } from './mcp/tool-lists.ts';
import type { Peers } from './peers.ts';
import type { People } from './people.ts';
import type { RateLimiter } from './rate-limit.ts';
import type { Services } from './services.ts';
import type { WorkspaceErasure } from './spaces/erasure.ts';
import type { Spaces } from './spaces/spaces.ts';

/** The parts that all transports share. */
export interface GatewayContext {
  settings: Settings;
  version: string;
  log: Logger;
  auth: Authenticator;
  services: Services;
  spaces: Spaces;
  erasure: WorkspaceErasure;
  people: People;
  toolLists: ToolLists;
  pipeline: Pipeline;
  contextTokens: ContextTokens;
  limiter: RateLimiter;
  attempts: FailedAttempts;
  /** Large requests take turns here, by principal and by their bytes. */
  inFlight: Turns;
  /** With --redis-url. */
  peers?: Peers;
  /** With --oidc-issuer. */
  oauth?: OAuthVerifier;
  sealer?: Sealer;
  /** Set once a port is open. */
  listeningUrl?: string;
  /** This gateway's Streamable HTTP as the web service reaches it, unless that transport is off. */
  ownUrl(): string | undefined;
}
