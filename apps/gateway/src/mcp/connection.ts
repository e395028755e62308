import type { ContextOpener } from '../auth/context-tokens.ts';
import type { Identity } from '../auth/credentials.ts';
import type { RunningCalls } from './running-calls.ts';
import type { ToolList } from './tool-lists.ts';

/** What a transport knows of its client. */
export interface Connection {
  identity: Identity;
  /** The most that it may call. With a context, what that offers narrows the list further. */
  tools: ToolList;
  openContext?: ContextOpener;
  /** For the calls that name no `workspace`. */
  defaultWorkspace?: string;
  /** Nothing works without a valid context. */
  isConfined?: boolean;
  isReadonly?: boolean;
  /** How the client connected, if the transport knows that better than a single call does. */
  via?: string;
  /** What the client called itself in an earlier request, which this server never saw. */
  clientName?: string;
  /** The most characters of text in a reply, and the most bytes in one message. */
  maxChars?: number;
  maxBytes?: number;
  /** Replies leave out what a model does not need. */
  isBrief?: boolean;
  baseUrl?: string;
  /** The client declared MCP Apps in an earlier request, which this server never saw. */
  showsApps?: boolean;
  traceparent?: string;
  /** The running calls. Set only on a connection that lasts for many calls. */
  calls?: RunningCalls;
}
