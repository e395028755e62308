import { CLIENT_INFO_META_KEY } from '@modelcontextprotocol/server';
import { isJsonObject, type JsonObject } from '@scratchwork/contracts';

const MAX_NAME_LENGTH = 64;

/** The name in a client's `clientInfo`, made fit to store and to show. */
export function clientNameOf(clientInfo: unknown): string | undefined {
  const name = isJsonObject(clientInfo) ? clientInfo.name : undefined;
  if (typeof name !== 'string') return undefined;
  return name.slice(0, MAX_NAME_LENGTH).replace(/\p{C}/gu, '').trim() || undefined;
}

/** From revision 2026-07-28 on, each request names its client. */
export function clientNameIn(meta: JsonObject | undefined): string | undefined {
  return clientNameOf(meta?.[CLIENT_INFO_META_KEY]);
}
