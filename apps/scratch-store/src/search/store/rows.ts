import { Binary, Float64, Int32, makeData, makeVector, Table, Utf8, type Vector } from 'apache-arrow';

/** A slice of a cell, or else the layout of a pad. What does not apply is empty. */
export type Row = {
  /** For a slice, a digest of its pad, cell and text. For a layout, the pad's uid. */
  key: number;
  cell: string;
  /** The vector space of `signs` and `vectors`, or `NO_MODEL`. */
  model: number;
  terms: Uint8Array;
  signs: Uint8Array;
  text: Uint8Array;
  vectors: Uint8Array;
  layout: Uint8Array;
};

/** With its size, so that a table's waste is known without reading it. */
export type StoredRow = Row & { bytes: number };

export const NO_MODEL = 0;
/** Counted for each row, which also limits how many rows a table can have. */
const OVERHEAD_BYTES = 80;
const NOTHING = new Uint8Array();
const BINARY_COLUMNS = ['terms', 'signs', 'text', 'vectors', 'layout'] as const;
export const ROW_COLUMNS = ['key', 'cell', 'model', ...BINARY_COLUMNS] as const;

export const EMPTY_ROW: Row = {
  key: 0,
  cell: '',
  model: NO_MODEL,
  terms: NOTHING,
  signs: NOTHING,
  text: NOTHING,
  vectors: NOTHING,
  layout: NOTHING,
};

export function sizeOf(row: Row): number {
  return BINARY_COLUMNS.reduce(
    (total, column) => total + row[column].length,
    OVERHEAD_BYTES + row.cell.length,
  );
}

/** Many values in one buffer. Value `n` runs from `offsets[n]` to `offsets[n + 1]`. */
export interface Packed {
  bytes: Uint8Array;
  offsets: Int32Array;
}

export function pack(values: readonly Uint8Array[]): Packed {
  const bytes = new Uint8Array(values.reduce((total, { length }) => total + length, 0));
  const offsets = new Int32Array(values.length + 1);
  let end = 0;
  for (const [index, value] of values.entries()) {
    bytes.set(value, end);
    end += value.length;
    offsets[index + 1] = end;
  }
  return { bytes, offsets };
}

/** By column: LanceDB's own conversion of rows would hold up the process many times as long. */
export function toArrow(rows: readonly Row[]): Table {
  const { length } = rows;
  const variable = (values: Uint8Array[]): { length: number; data: Uint8Array; valueOffsets: Int32Array } => {
    const { bytes, offsets } = pack(values);
    return { length, data: bytes, valueOffsets: offsets };
  };
  const integers = (values: number[]): Vector =>
    makeVector(makeData({ type: new Int32(), length, data: new Int32Array(values) }));
  const columns: Record<string, Vector> = {
    key: makeVector(
      makeData({ type: new Float64(), length, data: Float64Array.from(rows, ({ key }) => key) }),
    ),
    cell: makeVector(makeData({ type: new Utf8(), ...variable(rows.map(({ cell }) => Buffer.from(cell))) })),
    model: integers(rows.map(({ model }) => model)),
    bytes: integers(rows.map(sizeOf)),
  };
  for (const column of BINARY_COLUMNS) {
    columns[column] = makeVector(
      makeData({ type: new Binary(), ...variable(rows.map((row) => row[column])) }),
    );
  }
  return new Table(columns);
}

export function textOf({ text }: Pick<Row, 'text'>): string {
  return Buffer.from(text.buffer, text.byteOffset, text.length).toString();
}
