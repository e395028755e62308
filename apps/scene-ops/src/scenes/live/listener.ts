import { PassThrough } from 'node:stream';
import type { SceneEvent } from '@scratchwork/contracts';
import type { Actor } from '../../workspaces/access.ts';
import type { Seat } from './seats.ts';

/** A reader this far behind is dropped, and fetches the scene when it comes back. */
const MAX_UNREAD_BYTES = 16 * 1024 * 1024;

export const frameOf = (json: string): string => `data: ${json}\n\n`;

/** One open event stream. */
export class Listener {
  readonly stream = new PassThrough();
  readonly actor: Actor;
  readonly seat: Seat;
  /** The latest scene version that this listener was sent. */
  version: number;
  readonly #states = new Map<string, string>();

  constructor(actor: Actor, seat: Seat, version: number) {
    this.actor = actor;
    this.seat = seat;
    this.version = version;
  }

  write(frame: string): void {
    if (this.stream.writableLength > MAX_UNREAD_BYTES) this.stream.destroy();
    if (this.stream.writable) this.stream.write(frame);
  }

  send(event: SceneEvent): void {
    this.write(frameOf(JSON.stringify(event)));
  }

  /** Notes the state of something, and says whether it differs from the last noted. */
  updateState(topic: string, state: unknown): boolean {
    const text = JSON.stringify(state);
    const hasChanged = this.#states.get(topic) !== text;
    this.#states.set(topic, text);
    return hasChanged;
  }
}
