import type { JupyterClient } from './client.ts';

/** A running Jupyter Server: one that we started, or a user's own. */
export interface JupyterServer {
  client: JupyterClient;
  /** Resolves to the reason once the server is to be used no more. */
  ended: Promise<string>;
  stop(reason: string): Promise<void>;
}

/** Stopping an attached server only lets go of it. */
export function attachedServer(client: JupyterClient): JupyterServer {
  const { promise: ended, resolve } = Promise.withResolvers<string>();
  return { client, ended, stop: async (reason) => resolve(reason) };
}
