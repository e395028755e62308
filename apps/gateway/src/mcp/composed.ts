import type { InputOf, Membership, OutputOf, Tool, ToolError } from '@scratchwork/contracts';
import type { CallOptions } from '@scratchwork/service-kit';
import type { People } from '../people.ts';
import type { Services } from '../services.ts';
import type { WorkspaceErasure } from '../spaces/erasure.ts';
import type { Spaces } from '../spaces/spaces.ts';
import type { Connection } from './connection.ts';

/** The parts of the gateway that a call can use. */
export interface CallParts {
  services: Services;
  spaces: Spaces;
  erasure: WorkspaceErasure;
  people: People;
}

export interface ComposedCall extends CallParts {
  /** To pass to each service. It has the `context` of a valid context token, and the `space` of a tool `inSpace`. */
  options: CallOptions;
  connection: Connection;
  /** The workspace that an `inSpace` tool runs in. Undefined in a personal space. */
  workspace?: Membership;
  /** Called once an `inSpace` tool's space has been resolved. */
  onEntered?: (inside: ComposedCall) => void;
  /** Why the connection's context token could not be opened. */
  contextFailure?: ToolError;
}

export interface ComposedHandler {
  tool: Tool;
  run: (input: unknown, call: ComposedCall) => Promise<unknown>;
}

/** The handler of a tool that `isComposed`. It gets its input parsed. */
export function compose<T extends Tool>(
  tool: T,
  run: (input: InputOf<T>, call: ComposedCall) => Promise<OutputOf<T>>,
): ComposedHandler {
  return { tool, run: (input, call) => run(input as InputOf<T>, call) };
}
