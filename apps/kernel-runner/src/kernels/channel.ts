import { KernelConnection, KernelMessage } from '@jupyterlab/services';
import type { JupyterClient } from '../jupyter/client.ts';
import { type Message, readMessage } from '../jupyter/messages.ts';

export interface ChannelEvents {
  onMessage(message: Message): void;
  /** Messages may have been lost. */
  onGap(): void;
  /** The library has given up on the kernel or on reaching it. */
  onClosed(): void;
}

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 30_000;

/** One WebSocket to one kernel process, which the library opens again if it breaks. */
export class Channel {
  readonly #connection: KernelConnection;
  readonly #listeners = new Set<(message: Message | 'connected') => void>();
  readonly #closed = Promise.withResolvers<false>();
  #isClosed = false;

  constructor(model: { id: string; name: string }, client: JupyterClient, events: ChannelEvents) {
    const serverSettings = client.channelSettings(() => this.#isClosed || events.onGap());
    this.#connection = new KernelConnection({ model, serverSettings, handleComms: false });
    // The one signal that carries every channel, in order, and also what the library deems stale.
    this.#connection.anyMessage.connect((_, { msg, direction }) => {
      if (direction !== 'recv' || this.#isClosed) return;
      const message = readMessage(msg);
      for (const listener of this.#listeners) listener(message);
      events.onMessage(message);
    });
    let wasConnected = false;
    this.#connection.connectionStatusChanged.connect((_, status) => {
      if (this.#isClosed) return;
      if (status === 'disconnected') events.onClosed();
      if (status === 'connecting' && wasConnected) events.onGap();
      wasConnected = status === 'connected';
      if (wasConnected) for (const listener of this.#listeners) listener('connected');
    });
  }

  get isReconnecting(): boolean {
    return !this.#isClosed && this.#connection.connectionStatus === 'connecting';
  }

  /** Sends code to run, and returns the request's id. */
  execute(code: string, silent: boolean, allowStdin: boolean): string {
    const content = { code, silent, store_history: !silent, allow_stdin: allowStdin, stop_on_error: false };
    return this.#connection.requestExecute(content).msg.header.msg_id;
  }

  answer(prompt: Message, value: string): void {
    this.#connection.sendInputReply(
      { status: 'ok', value },
      (prompt.raw as KernelMessage.IInputRequestMsg).header,
    );
  }

  /**
   * Resolves to true once the kernel has dealt with all that was sent before, and both its replies and its
   * output are known to reach us. Resolves to false if the channel is closed first.
   */
  async sync(): Promise<boolean> {
    const asked = new Set<string | undefined>();
    const heard = new Set<string>();
    const done = Promise.withResolvers<true>();
    let timer: NodeJS.Timeout | undefined;
    const ask = (retryMs: number): void => {
      clearTimeout(timer);
      timer = setTimeout(ask, retryMs, Math.min(LAST_RETRY_MS, retryMs * 2));
      if (this.#connection.connectionStatus === 'connected') asked.add(this.#requestInfo('shell'));
    };
    const listener = (message: Message | 'connected'): void => {
      if (message === 'connected') ask(FIRST_RETRY_MS);
      else if (asked.has(message.parentId)) heard.add(message.channel);
      if (heard.has('shell') && heard.has('iopub')) done.resolve(true);
    };
    this.#listeners.add(listener);
    ask(FIRST_RETRY_MS);
    try {
      return await Promise.race([done.promise, this.#closed.promise]);
    } finally {
      clearTimeout(timer);
      this.#listeners.delete(listener);
    }
  }

  /** Sends a kernel info request on the control channel, where the kernel answers even while it is busy. */
  introduce(): void {
    const listener = (event: Message | 'connected'): void => {
      if (event !== 'connected') return;
      this.#listeners.delete(listener);
      this.#requestInfo('control');
    };
    this.#listeners.add(listener);
  }

  close(): void {
    this.#isClosed = true;
    this.#closed.resolve(false);
    this.#connection.dispose();
  }

  #requestInfo(channel: 'shell' | 'control'): string {
    const request = KernelMessage.createMessage({
      msgType: 'kernel_info_request',
      channel: 'shell',
      session: this.#connection.clientId,
      content: {},
    });
    // The library sends a message to whichever channel it names. With no reply expected, it keeps nothing.
    this.#connection.sendShellMessage({ ...request, channel: channel as 'shell' }).dispose();
    return request.header.msg_id;
  }
}
