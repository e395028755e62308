import { existsSync } from 'node:fs';
import { mkdir, mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Engine } from './engines.ts';
import type { Row } from './table.ts';

export interface Suite {
  name: string;
  about: string;
  onlyWhenNamed?: boolean;
  /** It runs once for each of the pads' engines, and not for LanceDB alone. */
  isPerEngine?: boolean;
  measure: (run: Run) => AsyncIterable<Row>;
}

export interface BenchOptions {
  scale: number;
  engine: Engine;
  /** Where seeded stores lie, shared by all suites. */
  seedFolder: string;
}

export function temporaryFolder(): Promise<AsyncDisposable & { path: string }> {
  return mkdtempDisposable(join(tmpdir(), 'sw-bench-'));
}

/** One suite's run. What it is given to `use` or `defer` ends with it. */
export class Run extends AsyncDisposableStack {
  readonly engine: Engine;
  readonly #seedFolder: string;
  readonly #name: string;
  readonly #scale: number;
  readonly #startedAt = Date.now();

  constructor(name: string, { scale, engine, seedFolder }: BenchOptions) {
    super();
    this.engine = engine;
    this.#name = name;
    this.#scale = scale;
    this.#seedFolder = seedFolder;
  }

  scaled(amount: number, least: number = 1): number {
    return Math.max(least, Math.round(amount * this.#scale));
  }

  async folder(): Promise<string> {
    return this.use(await temporaryFolder()).path;
  }

  /** A folder filled once for all suites and, with `--keep`, for later runs. An interrupted `fill` runs again. */
  async seeded(name: string, fill: (folder: string) => Promise<void>): Promise<string> {
    const folder = join(this.#seedFolder, name);
    if (existsSync(`${folder}.complete`)) return folder;
    this.say(`seeding ${name}`);
    await mkdir(folder, { recursive: true });
    await fill(folder);
    await writeFile(`${folder}.complete`, '');
    return folder;
  }

  /** Progress goes to stderr, which leaves stdout to the table. */
  say(message: string): void {
    console.error(`[${this.#name} ${Math.round((Date.now() - this.#startedAt) / 1000)} s] ${message}`);
  }
}
