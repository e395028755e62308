import { randomUUID } from 'node:crypto';
import {
  DEFAULT_IDENTITY,
  eraseSpace,
  STORING_SERVICES,
  ToolError,
  workspacesToErase,
} from '@scratchwork/contracts';
import { type Logger, workspaceKey } from '@scratchwork/service-kit';
import type { Services } from '../services.ts';

const INTERVAL_MS = 3_600_000;
const PATIENCE_MS = 100_000;

/** Erases the pads, checkpoints and files of workspaces that are gone. scene-ops keeps the list, so what fails is tried again. */
export class WorkspaceErasure {
  readonly #services: Services;
  readonly #log: Logger;
  #lastRun = -Infinity;

  constructor(services: Services, log: Logger) {
    this.#services = services;
    this.#log = log;
  }

  /**
   * Runs the erasure if it is due. Called when workspaces are used, and not on a timer, so that it starts no service
   * for someone who has none.
   */
  runIfDue(): void {
    if (performance.now() - this.#lastRun > INTERVAL_MS) void this.run();
  }

  /** Never rejects. */
  async run(): Promise<void> {
    this.#lastRun = performance.now();
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const caller = { ...DEFAULT_IDENTITY, requestId: randomUUID(), signal };
    const erase = async (id: string): Promise<void> => {
      const options = { ...caller, space: workspaceKey(id) };
      await Promise.all(STORING_SERVICES.map((store) => this.#services.call(eraseSpace(store), {}, options)));
      await this.#services.call(workspacesToErase, { erased: [id] }, caller);
      this.#log.info({ workspaceId: id }, 'workspace.erased');
    };
    const postpone = (error: unknown): void =>
      this.#log.warn({ message: ToolError.from(error).message }, 'workspace.erasure_postponed');
    const due = await this.#services.call(workspacesToErase, {}, caller).catch(postpone);
    for (const id of due?.ids ?? []) await erase(id).catch(postpone);
  }
}
