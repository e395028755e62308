import protobuf from 'protobufjs';

export interface OnnxTensor {
  name: string;
  dims: number[];
  dataType: number;
  rawData: Uint8Array;
}

export interface OnnxNode {
  name?: string;
  opType: string;
  domain?: string;
  input: string[];
  output: string[];
  /** Left encoded, so that every kind of attribute passes through unchanged. */
  attribute?: Uint8Array[];
}

export interface OnnxModel {
  graph: { node: OnnxNode[]; initializer: OnnxTensor[] };
  opsetImport: { domain: string; version: number }[];
}

/** The fields of the ONNX format that the default model uses. A size fits 32 bits, and so stays a number. */
const { root } = protobuf.parse(`
  syntax = "proto3";
  message Model { int32 irVersion = 1; Graph graph = 7; repeated Opset opsetImport = 8; }
  message Opset { string domain = 1; int32 version = 2; }
  message Graph {
    repeated Node node = 1; string name = 2; repeated Tensor initializer = 5;
    repeated bytes input = 11; repeated bytes output = 12;
  }
  message Node {
    repeated string input = 1; repeated string output = 2; string name = 3; string opType = 4;
    repeated bytes attribute = 5; string domain = 7;
  }
  message Attribute { string name = 1; int64 i = 3; repeated int64 ints = 8; int32 type = 20; }
  message Tensor { repeated int32 dims = 1; int32 dataType = 2; string name = 8; bytes rawData = 9; }
`);

const ATTRIBUTE_TYPES = { int: 2, ints: 7 };
const DATA_TYPES = { float: 1, uint8: 2, int8: 3 };

export function decodeModel(bytes: Uint8Array): OnnxModel {
  return root.lookupType('Model').decode(bytes) as unknown as OnnxModel;
}

export function encodeModel(model: OnnxModel): Uint8Array {
  return root.lookupType('Model').encode(model).finish();
}

export function attributes(values: Record<string, number | number[]>): Uint8Array[] {
  return Object.entries(values).map(([name, value]) => {
    const fields = Array.isArray(value)
      ? { name, ints: value, type: ATTRIBUTE_TYPES.ints }
      : { name, i: value, type: ATTRIBUTE_TYPES.int };
    return root.lookupType('Attribute').encode(fields).finish();
  });
}

export function tensor(
  name: string,
  dims: number[],
  values: Float32Array | Int8Array | Uint8Array,
): OnnxTensor {
  const type = values instanceof Float32Array ? 'float' : values instanceof Int8Array ? 'int8' : 'uint8';
  const rawData = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
  return { name, dims, dataType: DATA_TYPES[type], rawData };
}

/** A copy, since the bytes need not be aligned. */
export function floatsOf({ rawData }: OnnxTensor): Float32Array {
  return new Float32Array(new Uint8Array(rawData).buffer);
}
