import { setImmediate as nextTurn } from 'node:timers/promises';
import type { RequestId } from '@modelcontextprotocol/server';
import { idOf } from './messages.ts';

/**
 * Tracks the tool calls of a long-lived connection, since the SDK does not tell a transport when a message has been
 * handled.
 */
export class RunningCalls {
  readonly #calls = new Map<RequestId | undefined, Promise<unknown>>();

  async track<Result>(id: RequestId, call: Promise<Result>): Promise<Result> {
    this.#calls.set(id, call);
    try {
      return await call;
    } finally {
      this.#calls.delete(id);
    }
  }

  /** Resolves when the call that this message has just started is over, or at once if it started none. */
  async untilOver(message: unknown): Promise<void> {
    await nextTurn();
    await Promise.allSettled([this.#calls.get(idOf(message))]);
  }
}
