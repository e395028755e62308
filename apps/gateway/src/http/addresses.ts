import { isIPv4, isIPv6 } from 'node:net';
import type { Settings } from '@scratchwork/contracts';
import type { FastifyRequest } from 'fastify';

export interface Host {
  /** In lower case; an IPv6 address keeps its brackets. */
  name: string;
  port: number | undefined;
}

/** Reads `name` or `name:port`, as in a Host header. */
export function parseHost(text: string): Host | undefined {
  const [, name, port] = /^([\w.-]+|\[[\da-f:.]+\])(?::(\d{1,5}))?$/.exec(text.toLowerCase()) ?? [];
  return name === undefined ? undefined : { name, port: port === undefined ? undefined : Number(port) };
}

/** The form in which a browser would send this origin. `URL.origin` is "null" for an extension's scheme. */
export function parseOrigin(text: string): string | undefined {
  const url = URL.parse(text);
  return url?.host && !url.host.includes('*') ? `${url.protocol}//${url.host}` : undefined;
}

/** The form that a host name or an address takes in a URL. */
export function urlHost(host: string): string {
  return isIPv6(host) ? `[${host}]` : host;
}

export function withoutLastSlash(url: string): string {
  return url.replace(/\/+$/, '');
}

/** Where this request's sender reaches the server. It goes back to that sender alone, so the headers may be believed. */
export function baseUrlOf({ public_url }: Settings, { headers }: FastifyRequest): string {
  if (public_url) return withoutLastSlash(public_url);
  const scheme = headers['x-forwarded-proto'] === 'https' ? 'https' : 'http';
  return `${scheme}://${parseHost(headers.host ?? '') ? headers.host : 'localhost'}`;
}

export function isLoopback(host: string): boolean {
  const name = urlHost(host).toLowerCase();
  return name === 'localhost' || name === '[::1]' || (isIPv4(name) && name.startsWith('127.'));
}
