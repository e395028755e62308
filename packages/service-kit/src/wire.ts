import type { Caller, ErrorBody, Progress } from '@scratchwork/contracts';

/** The body of `POST /tools/<name>`. */
export interface CallRequest {
  caller: Caller;
  input: unknown;
}

/** A reply is JSON lines: any number of progress reports, then one result or error. */
export type ReplyLine = { progress: Progress } | { result: unknown } | { error: ErrorBody };

/** Where a service listens, and the secret that it asks of callers. */
export interface Endpoint {
  /** `http://host:port`, or the path of a Unix socket. */
  address: string;
  secret: string;
}

export function socketOptions(address: string): { host: string; port: number } | { path: string } {
  if (!address.startsWith('http://')) return { path: address };
  const { hostname, port } = new URL(address);
  return { host: hostname.replace(/^\[|\]$/g, ''), port: Number(port || 80) };
}
