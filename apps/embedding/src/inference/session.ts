import { InferenceSession, Tensor } from 'onnxruntime-node';
import { type Pooling, pool } from './pooling.ts';

export interface SessionOptions {
  weightsPath: string;
  pooling: Pooling;
  device: string;
  threads: number;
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

export async function openSession({ weightsPath, pooling, device, threads }: SessionOptions): Promise<Infer> {
  const session = await InferenceSession.create(weightsPath, {
    executionProviders: [device],
    intraOpNumThreads: threads,
    interOpNumThreads: 1,
    logSeverityLevel: 4,
    // Idle threads would otherwise spin, on cores that the store and the gateway need.
    extra: { session: { intra_op: { allow_spinning: '0' } } },
  });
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
      return pool(states.subarray(start, start + ids.length * dimensions), dimensions, pooling);
    });
  };
}
