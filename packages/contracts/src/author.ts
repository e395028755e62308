import { z } from 'zod';
import type { Caller } from './operation.ts';

/** The ways in that are no MCP client. A client that takes one of these names is recorded as `mcp:<name>`. */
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

/** What is recorded as the way in of an MCP client's writes. It cannot pass for a person. */
export function viaOfClient(name: string | undefined): string {
  if (name === undefined) return 'mcp';
  return RESERVED_NAMES.has(name) ? `mcp:${name}` : name;
}

/** Who made a write, and by which way in. */
export interface Author {
  principal: string;
  via?: string;
}

export function authorOf({ principal, via }: Pick<Caller, 'principal' | 'via'>): Author {
  return via === undefined ? { principal } : { principal, via };
}

/** Who wrote something last, and by which way in. Absent where no author was recorded. */
export const authorFields = { updated_by: z.string().optional(), via: z.string().optional() };

/** An author as results show it. */
export function bylineOf(author: Author | undefined): { updated_by?: string; via?: string } {
  return { updated_by: author?.principal, via: author?.via };
}

export function isPerson({ via }: Author): boolean {
  return via === VIA.web || via === VIA.sync;
}

/**
 * Writes with the same key may overwrite each other unseen. All of one principal's agents share a key, and that
 * same principal in the web app or a synced folder has another, so that an agent cannot undo its own user's correction.
 */
export function writerOf(author: Author): string {
  return `${isPerson(author) ? 'person' : 'agent'}:${author.principal}`;
}

/** The key of the agents of the principal who has this key. */
export function agentsOf(writer: string): string {
  return writer.replace(/^person:/, 'agent:');
}
