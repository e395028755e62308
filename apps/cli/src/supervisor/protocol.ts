import type { Socket } from 'node:net';
import type { JsonObject, ServiceName, Settings } from '@scratchwork/contracts';
import { readLines, type SupervisorMessage } from '@scratchwork/service-kit';
import { parseObject } from '../parse-object.ts';

/** Beyond the time for running calls, a service gets this long to close its store. */
export const CLOSING_MS = 10_000;

export type GatewayMessage =
  | { type: 'attach'; secret: string }
  | { type: 'locate'; id: number; service: ServiceName }
  // The supervisor hangs up in answer: at once, or after stopping the services if no gateway is left.
  | { type: 'leave' };

export interface AttachReply {
  type: 'attached';
  pid: number;
  version: string;
  settings: Partial<Settings>;
}

export type SupervisorNotice =
  AttachReply | ({ type: 'located' } & SupervisorMessage) | { type: 'log'; record: JsonObject };

export function send(socket: Socket, message: GatewayMessage | SupervisorNotice): void {
  if (socket.writable) socket.write(`${JSON.stringify(message)}\n`);
}

/** Reads JSON lines. Any fault closes the socket, so `close` is the one event to watch. */
export function receive<Message>(socket: Socket, onMessage: (message: Message) => void): void {
  const hangUp = (): void => void socket.destroy();
  socket.on('error', hangUp);
  readLines(socket, (line) => {
    const message = parseObject(line);
    if (message) onMessage(message as Message);
    else hangUp();
  }).catch(hangUp);
}
