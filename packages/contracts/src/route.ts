import type { Operation } from './operation.ts';

/** A REST route. The gateway merges its query, JSON body and path parameters into the operation's input. */
export interface Route {
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  /** From the root, with `:name` for each parameter. */
  path: string;
  operation: Operation;
  /** The status of a success, if not 200. */
  status?: 201;
  /**
   * Makes the operation a transfer. The body of `events` is server-sent events, and that of `bytes` is a
   * user's file, whose type is the result's `mimeType`.
   */
  streams?: 'events' | 'bytes';
  /** It needs no token. */
  isPublic?: true;
  /** The gateway answers it, by calling several services. */
  isComposed?: true;
  /** Its service gets `tokenHolders`. */
  needsPeople?: true;
}

/** The header that makes a write under `/api` safe to send again. */
export const IDEMPOTENCY_KEY = 'Idempotency-Key';
