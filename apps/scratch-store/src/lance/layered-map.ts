/** The part of `Map` that pad state uses. No value is undefined. */
export interface Entries<Key, Value> {
  readonly size: number;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
  delete(key: Key): unknown;
  entries(): IteratorObject<[Key, Value]>;
  values(): Iterable<Value>;
}

/** Changes held above a map, which stays as it is until `commit`. */
export class LayeredMap<Key, Value> implements Entries<Key, Value> {
  /** Undefined marks a deletion. */
  readonly changes = new Map<Key, Value | undefined>();
  readonly #below: Entries<Key, Value>;

  constructor(below: Entries<Key, Value>) {
    this.#below = below;
  }

  get size(): number {
    let { size } = this.#below;
    for (const [key, value] of this.changes)
      size += Number(value !== undefined) - Number(this.#below.get(key) !== undefined);
    return size;
  }

  get(key: Key): Value | undefined {
    return this.changes.has(key) ? this.changes.get(key) : this.#below.get(key);
  }

  set(key: Key, value: Value): void {
    this.changes.set(key, value);
  }

  delete(key: Key): void {
    if (this.get(key) !== undefined) this.changes.set(key, undefined);
  }

  *entries(): Generator<[Key, Value]> {
    for (const entry of this.#below.entries()) if (!this.changes.has(entry[0])) yield entry;
    for (const [key, value] of this.changes) if (value !== undefined) yield [key, value];
  }

  values(): Iterable<Value> {
    return this.entries().map(([, value]) => value);
  }

  commit(): void {
    for (const [key, value] of this.changes) {
      if (value === undefined) this.#below.delete(key);
      else this.#below.set(key, value);
    }
  }
}
