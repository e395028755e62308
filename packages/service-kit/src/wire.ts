import {
  type Caller,
  type ErrorBody,
  type Progress,
  type ServiceName,
  ToolError,
} from '@scratchwork/contracts';
import { SPACE_KEY, tenantDigest } from './space-keys.ts';

/** A caller as a service sees it. */
export interface SpaceCaller extends Caller {
  space: string;
}

/** Throws for a key that is malformed, since stores put it in paths. */
export function withSpace(caller: Caller): SpaceCaller {
  const { space = tenantDigest(caller.tenant) } = caller;
  if (!SPACE_KEY.test(space)) throw new Error('A call names a malformed space key.');
  return { ...caller, space };
}

/** The body of `POST /tools/<name>`. */
export interface CallRequest {
  caller: Caller;
  input: unknown;
  /** The service sends no spans, so the caller wants this call's with the reply, and will send it on. */
  wantsSpan?: { traceId: string };
}

/** Epoch milliseconds. It is all that a service may tell of its span, so it can put no text into a trace. */
export interface SpanTimes {
  start: number;
  end: number;
}

/** A reply is JSON lines: any number of progress reports, then one result or error. */
export type ReplyLine =
  { progress: Progress } | (({ result: unknown } | { error: ErrorBody }) & { span?: SpanTimes });

/** The result in a reply's last line. Throws the service's `ToolError` if that is what it holds. */
export function resultOf(last: ReplyLine | undefined): unknown {
  if (last && 'result' in last) return last.result;
  if (last && 'error' in last) throw new ToolError(last.error.code, last.error.message, last.error);
  throw new Error('The reply ended early.');
}

/** Where a service listens, and the secret that it asks of callers. */
export interface Endpoint {
  /** `http://host:port`, or the path of a Unix socket. A caller may have `https://`, or several with commas between. */
  address: string;
  secret: string;
}

/** Finds a service. Under a supervisor it also starts the service, and resolves once that listens. */
export type Locator = (service: ServiceName) => Promise<Endpoint>;

/** A socket's path may hold a comma too. */
export function addressesOf({ address }: Endpoint): string[] {
  return [...new Set(address.split(/\s*,\s*(?=https?:\/\/|\/)/))];
}

export function socketOptions(address: string): { host: string; port: number } | { path: string } {
  if (!/^https?:\/\//.test(address)) return { path: address };
  const { protocol, hostname, port } = new URL(address);
  return { host: hostname.replace(/^\[|\]$/g, ''), port: Number(port || (protocol === 'https:' ? 443 : 80)) };
}
