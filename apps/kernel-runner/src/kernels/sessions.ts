import { posix } from 'node:path';
import { SessionAPI } from '@jupyterlab/services';
import { quote, type Session, ToolError } from '@scratchwork/contracts';
import { KeyedQueue } from '@scratchwork/service-kit';
import { z } from 'zod';
import { isSameOrWithin, movedPath } from '../files/paths.ts';
import type { Kernel } from './kernel.ts';
import type { Runtime } from './runtime.ts';

const REMEMBERED_SESSIONS = 1000;

/** The library would refuse the whole list over one session that some client opened without a name. */
const Models = z.array(
  z.object({
    id: z.string(),
    path: z.string().nullish(),
    name: z.string().nullish(),
    kernel: z.object({ id: z.string() }).nullish(),
  }),
);

/** Which kernel serves which notebook. The server keeps that list, so a person in JupyterLab shares it. */
export class Sessions {
  readonly #runtime: Runtime;
  readonly #opening = new KeyedQueue();
  /** The kernel ids of the sessions that we opened, so that we can later say why a session is gone. */
  readonly #kernelIds = new Map<string, string>();

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  async list(): Promise<Session[]> {
    const pool = await this.#runtime.existingPool();
    if (!pool) return [];
    const models = Models.safeParse((await pool.client.request('GET', 'api/sessions')).json).data ?? [];
    const sessions = models.flatMap(({ id, path, name, kernel }) =>
      kernel ? [{ session_id: id, path: path ?? '', name: name ?? '', kernel_id: kernel.id }] : [],
    );
    // The server lists a session for as long as its kernel takes to shut down.
    const isAlive = async ({ kernel_id: id }: Session): Promise<boolean> =>
      !this.#runtime.endingOf(id) || (await pool.find(id)) !== undefined;
    const alive = await Promise.all(sessions.map(isAlive));
    return sessions.filter((_, index) => alive[index]);
  }

  async get(id: string): Promise<Session> {
    const session = (await this.list()).find(({ session_id }) => session_id === id);
    if (session) return session;
    const reason = this.#runtime.endingOf(this.#kernelIds.get(id) ?? '');
    throw new ToolError(
      'NOT_FOUND',
      reason
        ? `The session ${quote(id)} ended with its kernel: ${reason}.`
        : `There is no session ${quote(id)}.`,
      {
        hint: 'list_sessions shows those that are open, and create_session opens another.',
      },
    );
  }

  /** The notebook's session, opened with the kernel that `provide` gives if it has none. */
  open(
    path: string,
    name: string | undefined,
    provide: () => Promise<Kernel>,
  ): Promise<{ session: Session; warning?: string }> {
    return this.#opening.run(path.normalize(), async () => {
      const existing = (await this.list()).find((session) => session.path.normalize() === path.normalize());
      if (existing) return { session: existing };
      const kernel = await provide();
      const options = {
        path,
        name: name ?? posix.basename(path),
        type: 'notebook',
        kernel: { id: kernel.id, name: kernel.name },
      };
      const { client } = await this.#runtime.pool();
      const { id } = await client.call((settings) => SessionAPI.startSession(options, settings));
      const reason = this.#runtime.endingOf(this.#kernelIds.get(path) ?? '');
      this.#remember(id, kernel.id);
      this.#remember(path, kernel.id);
      return {
        session: { session_id: id, path, name: options.name, kernel_id: kernel.id },
        warning:
          reason &&
          `This ran on a new kernel, without earlier variables. The notebook's last one is gone: ${reason}.`,
      };
    });
  }

  /** Gives the sessions of the notebooks at or under `path` their new paths. Resolves to the paths that they had. */
  async follow(path: string, to: string): Promise<string[]> {
    const moved = (await this.list()).filter((session) => isSameOrWithin(session.path, path));
    for (const { session_id: id, path: old, name, kernel_id } of moved) {
      const target = movedPath(old, path, to);
      const { client } = await this.#runtime.pool();
      const change = { id, path: target, name: name === posix.basename(old) ? posix.basename(target) : name };
      await client.call((settings) => SessionAPI.updateSession(change, settings));
      this.#kernelIds.delete(old);
      this.#remember(target, kernel_id);
    }
    return moved.map((session) => session.path);
  }

  #remember(key: string, kernelId: string): void {
    this.#kernelIds.set(key, kernelId);
    if (this.#kernelIds.size > REMEMBERED_SESSIONS)
      this.#kernelIds.delete(this.#kernelIds.keys().next().value ?? '');
  }
}
