import { INTERNAL_ERROR, INVALID_PARAMS, ProtocolError } from '@modelcontextprotocol/server';
import {
  type JsonObject,
  type OutputOf,
  parseJsonFor,
  SUGGESTED_MAX_CHARS,
  type Tool,
  type ToolError,
} from '@scratchwork/contracts';
import type { Connection } from '../connection.ts';
import type { Pipeline } from '../pipeline.ts';
import { type Success, successOf } from '../replies.ts';

/** Carries the code and the hint that the tool's failure had. */
export class ReadFailure extends ProtocolError {
  readonly isNotFound: boolean;

  constructor(error: ToolError) {
    const isOurs = error.code === 'INTERNAL_ERROR' || error.code === 'UNAVAILABLE';
    super(isOurs ? INTERNAL_ERROR : INVALID_PARAMS, error.message, error.toJSON());
    this.isNotFound = error.code === 'NOT_FOUND';
  }
}

/** Resources and completions read only through the connection's tools, and so can show nothing that those would not. */
export class ToolReader {
  readonly connection: Connection;
  /** A mention goes into a conversation whole, so it has a limit even on a connection that sets none. */
  readonly maxChars: number;
  readonly #pipeline: Pipeline;
  readonly #signal: AbortSignal;

  constructor(pipeline: Pipeline, connection: Connection, signal: AbortSignal) {
    this.connection = connection;
    this.maxChars = connection.maxChars ?? SUGGESTED_MAX_CHARS;
    this.#pipeline = pipeline;
    this.#signal = signal;
  }

  has({ name }: Tool): boolean {
    return this.connection.tools.has(name);
  }

  async whole<T extends Tool>(tool: T, input: JsonObject): Promise<OutputOf<T>> {
    return (await this.#perform(this.connection, tool, input)).output as OutputOf<T>;
  }

  /** Calls a tool and cuts the result as a normal reply would be cut. `rest` then says how to get the remainder. */
  async start<T extends Tool>(tool: T, input: JsonObject): Promise<OutputOf<T> & { rest?: string }> {
    const bounded = { ...this.connection, maxChars: this.maxChars, isBrief: false };
    const { content } = await successOf(await this.#perform(bounded, tool, input), bounded);
    return parseJsonFor(tool, (content[0] as { text: string }).text) as OutputOf<T> & { rest?: string };
  }

  async #perform(connection: Connection, { name }: Tool, input: JsonObject): Promise<Success> {
    const performed = await this.#pipeline.perform(connection, {
      name,
      arguments: input,
      signal: this.#signal,
    });
    if ('error' in performed) throw new ReadFailure(performed.error);
    return performed;
  }
}
