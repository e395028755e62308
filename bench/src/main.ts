import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ENGINES } from '@scratchwork/testing';
import { ENGINE_NAMES, type Engine } from './harness/engines.ts';
import { type BenchOptions, Run, type Suite, temporaryFolder } from './harness/suite.ts';
import { type Row, table } from './harness/table.ts';
import { SUITES } from './suites/index.ts';

const USAGE = `Usage: pnpm bench [suite...] [--scale N] [--keep FOLDER] [--engine NAME]

  --scale N      Multiplies sizes and durations; 0.01 is a quick check. Targets are meant for 1.
  --keep FOLDER  Keeps seeded stores there, and reuses them in later runs.
  --engine NAME  Measures pads on lancedb or on postgres alone.

Suites (* only when named):
${SUITES.map(({ name, about, onlyWhenNamed }) => `  ${`${name}${onlyWhenNamed ? '*' : ''}`.padEnd(14)} ${about}`).join('\n')}`;

function readCommandLine(): { suites: readonly Suite[]; scale: number; engines: Engine[]; keep?: string } {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      scale: { type: 'string', default: '1' },
      keep: { type: 'string' },
      engine: { type: 'string' },
      help: { type: 'boolean' },
    },
  });
  if (values.help) {
    console.log(USAGE);
    process.exit(0);
  }
  const scale = Number(values.scale);
  if (!(scale > 0 && Number.isFinite(scale))) throw new Error('--scale must be a number above 0.');
  const engines = ENGINES.filter((engine) => engine === (values.engine ?? engine));
  if (engines.length === 0) throw new Error(`--engine must be ${ENGINES.join(' or ')}.`);
  const named = positionals.map((name) => {
    const suite = SUITES.find((candidate) => candidate.name === name);
    if (!suite) throw new Error(`There is no suite named "${name}".`);
    return suite;
  });
  const suites = named.length > 0 ? named : SUITES.filter(({ onlyWhenNamed }) => !onlyWhenNamed);
  // Package managers run scripts from the root, and say in INIT_CWD where the user was.
  return { suites, scale, engines, keep: values.keep && resolve(process.env.INIT_CWD ?? '', values.keep) };
}

/** A suite that fails keeps the rows it has, and the others still run. */
async function rowsOf(suite: Suite, options: BenchOptions): Promise<Row[]> {
  const rows: Row[] = [];
  try {
    await using run = new Run(suite.name, options);
    run.say('started');
    for await (const row of suite.measure(run)) {
      const measure = suite.isPerEngine ? `${ENGINE_NAMES[options.engine]}: ${row.measure}` : row.measure;
      run.say(`${measure}: ${row.figure}`);
      rows.push({ ...row, measure });
    }
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
    rows.push({ measure: `Suite "${suite.name}"`, figure: 'failed', target: 'runs to its end', met: false });
  }
  return rows;
}

let command: ReturnType<typeof readCommandLine>;
try {
  command = readCommandLine();
} catch (error) {
  console.error(`${(error as Error).message}\n\n${USAGE}`);
  process.exit(2);
}

const { suites, scale, engines, keep } = command;
const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB`;
const conditions = `${machine}; Node ${process.versions.node}; load ${loadavg()[0]?.toFixed(1)} at the start; scale ${scale}`;
await using scratch = await temporaryFolder();
const rows: Row[] = [];
for (const suite of suites) {
  for (const engine of suite.isPerEngine ? engines : (['lancedb'] as const))
    rows.push(...(await rowsOf(suite, { scale, engine, seedFolder: keep || scratch.path })));
}
console.log(`\n${conditions}\n\n${table(rows)}`);
