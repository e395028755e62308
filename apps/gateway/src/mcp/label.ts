import { randomUUID } from 'node:crypto';
import { isJsonObject } from '@scratchwork/contracts';
import { declaresApps } from './apps.ts';
import { clientNameOf } from './client-name.ts';
import type { Connection } from './connection.ts';

const APPS_MARK = 'apps';

/** Over stateless HTTP only `initialize` says who the client is, and the session id carries it from there. */
export function newLabel(initializeParams: unknown): string {
  const { clientInfo, capabilities } = isJsonObject(initializeParams) ? initializeParams : {};
  const name = Buffer.from(clientNameOf(clientInfo) ?? '').toString('base64url');
  return [randomUUID(), name, ...(declaresApps(capabilities) ? [APPS_MARK] : [])].join('.');
}

export function readLabel(label: unknown): Pick<Connection, 'clientName' | 'showsApps'> {
  const [, name = '', mark] = typeof label === 'string' ? label.split('.') : [];
  return {
    clientName: clientNameOf({ name: Buffer.from(name, 'base64url').toString() }),
    showsApps: mark === APPS_MARK,
  };
}
