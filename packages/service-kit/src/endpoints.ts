import { isAbsolute } from 'node:path';
import { type ServiceName, ToolError, variableOf } from '@scratchwork/contracts';
import { addressesOf, type Endpoint, type Locator } from './wire.ts';

/** What a supervised service sends over its IPC channel. */
export type ServiceMessage = { type: 'listening' } | { type: 'locate'; id: number; service: ServiceName };

/** Why a service does not listen. There is a `fix` if its settings are at fault, so that waiting will not help. */
export interface NotRunning {
  problem: string;
  fix?: string;
}

/** What the supervisor answers to `locate`. */
export type SupervisorMessage = { id: number } & ({ endpoint: Endpoint } | NotRunning);

/** `SCRATCHWORK_EMBEDDING_ADDRESS` and `SCRATCHWORK_EMBEDDING_SECRET`, and likewise for the rest. */
export function endpointVariables(service: ServiceName): Record<keyof Endpoint, string> {
  return { address: variableOf(`${service}_address`), secret: variableOf(`${service}_secret`) };
}

/** A URL's path or password would be dropped, and `host:port` would be taken for a socket. */
function isAddress(text: string): boolean {
  if (isAbsolute(text) || !text.includes(':')) return true;
  return /^https?:\/\/[^\s/?#@,]+\/?$/.test(text) && URL.canParse(text);
}

export function endpointFromEnvironment(service: ServiceName): Endpoint {
  const names = endpointVariables(service);
  const address = process.env[names.address];
  const secret = process.env[names.secret];
  if (!address || !secret)
    throw new ToolError('CONFIG_ERROR', `The ${service} service needs ${names.address} and ${names.secret}.`);
  const endpoint = { address, secret };
  if (addressesOf(endpoint).every(isAddress)) return endpoint;
  throw new ToolError(
    'CONFIG_ERROR',
    `${names.address}: expected http://host:port, https://host:port or a socket's path, with commas between several.`,
  );
}

/** Asks the supervisor that started this process. */
export function supervisorLocator(): Locator {
  const waiting = new Map<number, PromiseWithResolvers<Endpoint>>();
  let nextId = 0;
  process.on('message', (message: SupervisorMessage) => {
    const answer = waiting.get(message.id);
    waiting.delete(message.id);
    if ('endpoint' in message) answer?.resolve(message.endpoint);
    else answer?.reject(new ToolError('UNAVAILABLE', message.problem, { hint: 'Try again in a moment.' }));
  });
  return (service) => {
    const answer = Promise.withResolvers<Endpoint>();
    const id = nextId++;
    waiting.set(id, answer);
    process.send?.({ type: 'locate', id, service } satisfies ServiceMessage, (error: Error | null) => {
      if (error) answer.reject(error);
    });
    return answer.promise;
  };
}
