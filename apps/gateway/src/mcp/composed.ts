import type { InputOf, OutputOf, Tool, ToolError } from '@scratchwork/contracts';
import type { CallOptions } from '@scratchwork/service-kit';
import type { Services } from '../services.ts';
import type { Connection } from './connection.ts';

export interface ComposedCall {
  /** To pass to each service. It has the `context` of a valid context token. */
  options: CallOptions;
  connection: Connection;
  services: Services;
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
