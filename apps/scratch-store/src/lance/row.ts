import { Field, Float64, Schema, Utf8 } from 'apache-arrow';
import { type Filter, filter } from './tables/filter.ts';

/** A `purge` row erases every row of its pad. */
export type Kind = 'head' | 'details' | 'cell' | 'revision' | 'reader' | 'namespace' | 'purge';

/** One record of a tenant's. JSON text keeps every string exact; LanceDB would alter a lone surrogate. */
export type Row = {
  /** The pad's uid, or 0 for a record of no pad. */
  pad: number;
  /** Unique in the tenant. */
  key: string;
  kind: Kind;
  /** A little JSON that can be scanned without reading `value`. */
  brief: string | null;
  /** The name of the body that `value` refers to. A body that some row names is not garbage-collected. */
  body: string | null;
  /** JSON, or null to erase the key. */
  value: string | null;
};

export const BASE_SCHEMA = new Schema([
  new Field('pad', new Float64()),
  new Field('key', new Utf8()),
  new Field('kind', new Utf8()),
  new Field('brief', new Utf8(), true),
  new Field('body', new Utf8(), true),
  new Field('value', new Utf8(), true),
]);

export function tombstone({ pad, key, kind }: Pick<Row, 'pad' | 'key' | 'kind'>): Row {
  return { pad, key, kind, brief: null, body: null, value: null };
}

/** About the bytes that it takes in a table. */
export function weightOf({ key, brief, value }: Row): number {
  return key.length + Buffer.byteLength(brief ?? '') + Buffer.byteLength(value ?? '');
}

/** Picks rows, both in a table and in memory. */
export interface Selector {
  pads?: readonly number[];
  kinds?: readonly Kind[];
  keys?: readonly string[];
  having?: 'brief' | 'body';
}

export function asFilter({ pads, kinds, keys, having }: Selector): Filter {
  const parts = [
    pads && filter.oneOf('pad', pads),
    kinds && filter.oneOf('kind', kinds),
    keys && filter.oneOf('key', keys),
    having && filter.present(having),
  ];
  return filter.all(...parts.filter((part) => part !== undefined));
}

/** Ignores `pads`, by which rows in memory are grouped already. */
export function isSelected(row: Row, { kinds, keys, having }: Selector): boolean {
  return (
    (!kinds || kinds.includes(row.kind)) &&
    (!keys || keys.includes(row.key)) &&
    (!having || row[having] !== null)
  );
}
