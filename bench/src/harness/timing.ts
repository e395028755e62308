import { shown } from './table.ts';

/** By nearest rank, so the result is a value that was seen. */
export function percentile(samples: readonly number[], percent: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil((percent * sorted.length) / 100) - 1)] ?? Number.NaN;
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 50);
}

/** The medians behind a ratio or a difference. */
export function bothMedians(first: readonly number[], second: readonly number[]): string {
  return `${shown(median(first))} against ${shown(median(second), ' ms')}`;
}

/** Milliseconds. */
export async function time(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/**
 * Takes one sample from each side in every round, so that noise falls on all alike. A different side goes
 * first each time, and a tenth as many rounds again come first as a warm-up.
 */
export async function interleave<Name extends string>(
  rounds: number,
  sides: Record<Name, (round: number) => Promise<number>>,
): Promise<Record<Name, number[]>> {
  const names = Object.keys(sides) as Name[];
  const samples = Object.fromEntries(names.map((name) => [name, [] as number[]])) as Record<Name, number[]>;
  const warmUp = Math.ceil(rounds / 10);
  for (let round = 0; round < warmUp + rounds; round++) {
    const first = round % names.length;
    for (const name of [...names.slice(first), ...names.slice(0, first)]) {
      const sample = await sides[name](round);
      if (round >= warmUp) samples[name].push(sample);
    }
  }
  return samples;
}
