import { availableParallelism } from 'node:os';
import { quote } from '@scratchwork/contracts';
import { ModelProblem } from '../model/problem.ts';
import type { Model } from '../model/read.ts';
import { RunnerPool } from './runner-pool.ts';
import type { SessionOptions } from './session.ts';

export interface Runners {
  /** For queries alone, so that they never wait for passages. */
  foreground: RunnerPool;
  background: RunnerPool;
  /** Of the background runners. Queries are short, and always use float32. */
  precision: SessionOptions['precision'];
  dimensions: number;
}

/** The SHA-256 of all-MiniLM-L6-v2, the one file for which `quantise` has been measured. */
const QUANTISABLE_WEIGHTS = '759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e';
const LEAST_INT8_COSINE = 0.995;
/** Separate runners scale better than threads do, but each holds a copy of the model. */
const MOST_RUNNERS = 4;
const MOST_THREADS = 4;

function cosine(a: Float32Array, b: Float32Array | undefined): number {
  return a.reduce((sum, value, index) => sum + value * (b?.[index] ?? 0), 0);
}

/** Starts the model's processes, and proves them on one row of token ids. */
export async function startRunners(
  { weights, pooling }: Model,
  device: string,
  probe: number[],
): Promise<Runners> {
  const cores = device === 'cpu' ? availableParallelism() : 1;
  const size = Math.min(cores, MOST_RUNNERS);
  const threads = Math.min(Math.floor(cores / size), MOST_THREADS);
  const session = { weightsPath: weights.path, pooling, device, threads, precision: 'float32' } as const;
  const foreground = new RunnerPool(1, { ...session, isBackground: false });
  const float32 = new RunnerPool(size, { ...session, isBackground: true });
  const int8 = new RunnerPool(size, { ...session, isBackground: true, precision: 'int8' });
  const mayQuantise = device === 'cpu' && weights.sha256 === QUANTISABLE_WEIGHTS;
  try {
    const [[exact = new Float32Array()], [rounded]] = await Promise.all([
      foreground.run([probe]),
      mayQuantise ? int8.run([probe]).catch(() => []) : float32.run([probe]),
    ]);
    const dimensions = exact.length;
    // Int8 kernels differ between processors, so use int8 only if its vector agrees with float32 on this one.
    if (mayQuantise && cosine(exact, rounded) >= LEAST_INT8_COSINE) {
      return { foreground, background: int8, precision: 'int8', dimensions };
    }
    int8.close();
    return { foreground, background: float32, precision: 'float32', dimensions };
  } catch (cause) {
    for (const pool of [foreground, float32, int8]) pool.close();
    const fix = device === 'cpu' ? 'Try another --embedding-model' : 'Use --embedding-device cpu';
    throw new ModelProblem(
      `The search model does not run on ${quote(device)}. ${fix}; the cause is in the server's log.`,
      { cause },
    );
  }
}
