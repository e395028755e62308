import {
  attributes,
  decodeModel,
  encodeModel,
  floatsOf,
  type OnnxNode,
  type OnnxTensor,
  tensor,
} from './onnx.ts';

const CONTRIB = 'com.microsoft';
const BLOCK = 128;
const STEP = 'int8/step';
const ZERO = 'int8/zero';

interface Replacement {
  nodes: OnnxNode[];
  tensors: OnnxTensor[];
}

/** Rounds each column to int8, with a scale for every `span` values. The result is laid out column by column. */
function roundColumns(weights: OnnxTensor, span: number): { values: Int8Array; scales: Float32Array } {
  const [rows = 0, columns = 0] = weights.dims;
  const source = floatsOf(weights);
  const values = new Int8Array(rows * columns);
  const scales = new Float32Array(values.length / span);
  const run = new Float32Array(span);
  for (let group = 0; group < scales.length; group++) {
    const first = ((group * span) % rows) * columns + Math.floor((group * span) / rows);
    let largest = 0;
    for (let index = 0; index < span; index++) {
      run[index] = source[first + index * columns] ?? 0;
      largest = Math.max(largest, Math.abs(run[index] ?? 0));
    }
    const scale = largest / 127 || 1;
    scales[group] = scale;
    for (let index = 0; index < span; index++)
      values[group * span + index] = Math.floor((run[index] ?? 0) / scale + 0.5);
  }
  return { values, scales };
}

/** The fastest form: one scale for each token. The runtime merges the steps that two products share. */
function scaledByToken(input: string, weights: OnnxTensor, output: string): Replacement {
  const [rows = 0, columns = 0] = weights.dims;
  const { values, scales } = roundColumns(weights, rows);
  const at = (step: string): string => `${output}/${step}`;
  return {
    tensors: [tensor(at('columns'), [columns, rows], values), tensor(at('scales'), [columns], scales)],
    nodes: [
      { opType: 'Transpose', input: [at('columns')], output: [at('weights')] },
      { opType: 'Abs', input: [input], output: [at('sizes')] },
      {
        opType: 'ReduceMax',
        input: [at('sizes')],
        output: [at('largest')],
        attribute: attributes({ axes: [2] }),
      },
      { opType: 'Div', input: [input, at('largest')], output: [at('unit')] },
      { opType: 'QuantizeLinear', input: [at('unit'), STEP, ZERO], output: [at('rounded')] },
      {
        opType: 'MatMulIntegerToFloat',
        domain: CONTRIB,
        input: [at('rounded'), at('weights'), STEP, at('scales'), ZERO],
        output: [at('product')],
      },
      { opType: 'Mul', input: [at('product'), at('largest')], output: [output] },
    ],
  };
}

/** A scale for every block of values, so that one huge value coarsens only its neighbours. */
function scaledByBlock(input: string, weights: OnnxTensor, output: string): Replacement {
  const [rows = 0, columns = 0] = weights.dims;
  const { values, scales } = roundColumns(weights, BLOCK);
  const unsigned = new Uint8Array(values.length);
  for (let index = 0; index < values.length; index++) unsigned[index] = (values[index] ?? 0) + 128;
  const tensors = [
    tensor(`${output}/weights`, [columns, rows / BLOCK, BLOCK], unsigned),
    tensor(`${output}/scales`, [columns, rows / BLOCK], scales),
  ];
  const node = {
    opType: 'MatMulNBits',
    domain: CONTRIB,
    input: [input, ...tensors.map(({ name }) => name)],
    output: [output],
    // Accuracy level 4 rounds the input to int8 as well.
    attribute: attributes({ K: rows, N: columns, bits: 8, block_size: BLOCK, accuracy_level: 4 }),
  };
  return { tensors, nodes: [node] };
}

/**
 * Which products are rounded, and how. Rounding all of them alike, as the published int8 export does, takes
 * vectors below a cosine of 0.99. Most of that error arises in attention's value products, which stay float32,
 * and most of the rest in the feed-forward products named here.
 */
const RECIPE: [RegExp, typeof scaledByToken][] = [
  [/layer\.[0-3]\/output\/dense\/MatMul$|layer\.[2-4]\/intermediate\/dense\/MatMul$/, scaledByBlock],
  [/\/(query|key|dense)\/MatMul$/, scaledByToken],
];

/** Rewrites all-MiniLM-L6-v2 so that most of its arithmetic is int8. A text's vector does not depend on its batch. */
export function quantise(file: Uint8Array): Uint8Array {
  const model = decodeModel(file);
  const tensors = new Map(model.graph.initializer.map((entry) => [entry.name, entry]));
  model.graph.node = model.graph.node.flatMap((node) => {
    const [input = '', weightsName = ''] = node.input;
    const replace = RECIPE.find(([pattern]) => pattern.test(node.name ?? ''))?.[1];
    const weights = tensors.get(weightsName);
    if (!replace || !weights) return node;
    const replacement = replace(input, weights, node.output[0] ?? '');
    tensors.delete(weightsName);
    for (const entry of replacement.tensors) tensors.set(entry.name, entry);
    return replacement.nodes;
  });
  model.graph.initializer = [
    ...tensors.values(),
    tensor(STEP, [], Float32Array.of(1 / 127)),
    tensor(ZERO, [], Uint8Array.of(128)),
  ];
  model.opsetImport.push({ domain: CONTRIB, version: 1 });
  return encodeModel(model);
}
