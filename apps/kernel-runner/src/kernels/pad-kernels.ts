import { KeyedQueue } from '@scratchwork/service-kit';
import type { Kernel } from './kernel.ts';
import type { Runtime } from './runtime.ts';

const REMEMBERED_PADS = 1000;

interface PadIdentity {
  scratch_id: string;
  created_at: string;
}

/**
 * The kernels that pads keep between runs, one of each kind per pad. They count against limits and time out like any
 * kernel that a caller starts.
 */
export class PadKernels {
  readonly #runtime: Runtime;
  readonly #opening = new KeyedQueue();
  /** The last used comes last. */
  readonly #kept = new Map<string, { kernelId: string; padId: string; createdAt: string }>();

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  padOf(kernelId: string): string | undefined {
    return this.#kept.values().find((kept) => kept.kernelId === kernelId)?.padId;
  }

  open(pad: PadIdentity, kernelName: string): Promise<{ kernel: Kernel; warning?: string }> {
    const key = `${pad.scratch_id} ${kernelName}`;
    return this.#opening.run(key, async () => {
      const pool = await this.#runtime.pool();
      const kept = this.#kept.get(key);
      const isOwn = kept?.createdAt === pad.created_at;
      const alive = kept && (await pool.find(kept.kernelId));
      // A pad that was deleted and made again starts afresh.
      if (alive && !isOwn) await alive.shutdown('its pad was deleted');
      const kernel = alive && isOwn ? alive : await pool.start(kernelName, '.');
      this.#kept.delete(key);
      this.#kept.set(key, { kernelId: kernel.id, padId: pad.scratch_id, createdAt: pad.created_at });
      if (this.#kept.size > REMEMBERED_PADS) this.#kept.delete(this.#kept.keys().next().value ?? '');
      if (alive || !isOwn) return { kernel };
      const reason = this.#runtime.endingOf(kept.kernelId) ?? 'it ended';
      return {
        kernel,
        warning: `This ran on a new kernel, without earlier variables. The pad's last one is gone: ${reason}.`,
      };
    });
  }
}
