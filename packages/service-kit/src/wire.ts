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
  /** `http://host:port`, or the path of a Unix socket. A caller may have `https://`, or several with commas between. */
  address: string;
  secret: string;
}

/** A socket's path may hold a comma too. */
export function addressesOf({ address }: Endpoint): string[] {
  return [...new Set(address.split(/\s*,\s*(?=https?:\/\/|\/)/))];
}

export function socketOptions(address: string): { host: string; port: number } | { path: string } {
  if (!/^https?:\/\//.test(address)) return { path: address };
  const { protocol, hostname, port } = new URL(address);
  return { host: hostname.replace(/^\[|\]$/g, ''), port: Number(port || (protocol === 'https:' ? 443 : 80)) };
}
