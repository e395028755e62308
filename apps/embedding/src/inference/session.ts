import { readFile } from 'node:fs/promises';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { type Pooling, pool } from './pooling.ts';

export interface SessionOptions {
  weightsPath: string;
  pooling: Pooling;
  device: string;
  threads: number;
  precision: 'float32' | 'int8';
}

/** Gives a unit vector for each row of token ids. */
export type Infer = (rows: number[][]) => Promise<Float32Array[]>;

const INPUTS: Record<string, (id: number, position: number) => number> = {
  input_ids: (id) => id,
  attention_mask: () => 1,
  token_type_ids: () => 0,
  position_ids: (_id, position) => position,
};

function inputTensor(name: string, rows: number[][], width: number): Tensor {
  const valueAt = INPUTS[name];
  if (!valueAt) throw new Error(`The model has an unknown input, ${name}.`);
  const values = new BigInt64Array(rows.length * width);
  for (const [row, ids] of rows.entries()) {
    for (const [position, id] of ids.entries())
      values[row * width + position] = BigInt(valueAt(id, position));
  }
  return new Tensor('int64', values, [rows.length, width]);
}

async function load({ weightsPath, device, threads, precision }: SessionOptions): Promise<InferenceSession> {
  const options = {
    executionProviders: [device],
    intraOpNumThreads: threads,
    interOpNumThreads: 1,
    logSeverityLevel: 4,
    extra: {
      session: {
        // Idle threads would otherwise spin, on cores that the store and the gateway need.
        intra_op: { allow_spinning: '0' },
        // Without it, int8 sums overflow on x86 processors that lack VNNI.
        x64quantprecision: '1',
      },
    },
  } as const;
  if (precision === 'float32') return InferenceSession.create(weightsPath, options);
  const { quantise } = await import('./quantise.ts');
  return InferenceSession.create(quantise(await readFile(weightsPath)), options);
}

export async function openSession(options: SessionOptions): Promise<Infer> {
  const session = await load(options);
  const output = session.outputNames.find((name) => /^(last_hidden_state|token_embeddings)$/.test(name));
  if (!output) throw new Error('The model has no last_hidden_state or token_embeddings output.');
  return async (rows) => {
    const width = Math.max(...rows.map((ids) => ids.length));
    const feeds = Object.fromEntries(
      session.inputNames.map((name) => [name, inputTensor(name, rows, width)]),
    );
    const states = (await session.run(feeds, [output]))[output]?.data;
    if (!(states instanceof Float32Array)) throw new Error("The model's output is not float32.");
    const dimensions = states.length / rows.length / width;
    return rows.map((ids, row) => {
      const start = row * width * dimensions;
      return pool(states.subarray(start, start + ids.length * dimensions), dimensions, options.pooling);
    });
  };
}
