import { z } from 'zod';
import type { Caller } from './operation.ts';

/**
 * The values of `via` for callers that are not MCP clients. A client that uses one of these names is recorded as
 * `mcp:<name>`.
 */
export const VIA = {
  /** A person, in the web app. */
  web: 'web',
  /** A person, in the diagram widget of an MCP client. */
  widget: 'widget',
  /** A person, in the files of a synced folder. */
  sync: 'sync',
  /** The model of a scene's chat. */
  chat: 'chat',
  /** A program that calls a REST route. */
  http: 'http',
} as const;

const RESERVED_NAMES = new Set<string>(Object.values(VIA));

/** The `via` that is recorded for an MCP client's writes. It can never be mistaken for a person's. */
export function viaOfClient(name: string | undefined): string {
  if (name === undefined) return 'mcp';
  return RESERVED_NAMES.has(name) ? `mcp:${name}` : name;
}

/** Who made a write, and through which client or route. */
export interface Author {
  principal: string;
  via?: string;
}

export function authorOf({ principal, via }: Pick<Caller, 'principal' | 'via'>): Author {
  return via === undefined ? { principal } : { principal, via };
}

/** Who wrote something last, and through which client or route. Absent where no author was recorded. */
export const authorFields = { updated_by: z.string().optional(), via: z.string().optional() };

/** An author as results show it. */
export function bylineOf(author: Author | undefined): { updated_by?: string; via?: string } {
  return { updated_by: author?.principal, via: author?.via };
}

export function isPerson({ via }: Author): boolean {
  return via === VIA.web || via === VIA.sync;
}

/**
 * The key that identifies a writer in conflict checks. Writes with the same key never conflict. All of one principal's
 * agents share a key, and that principal in the web app or a synced folder has another, so that an agent cannot undo
 * its own user's correction.
 */
export function writerOf(author: Author): string {
  return `${isPerson(author) ? 'person' : 'agent'}:${author.principal}`;
}

/** Turns a person's writer key into the key that their agents share. */
export function agentsOf(writer: string): string {
  return writer.replace(/^person:/, 'agent:');
}
