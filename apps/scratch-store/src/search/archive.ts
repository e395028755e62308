import type { RecordOf } from '@scratchwork/contracts';
import { type IndexedCell, NOT_INDEXED } from './indexing/entries.ts';
import type { Ledger } from './indexing/ledger.ts';
import { FORMAT, RowsLost } from './store/row-store.ts';
import { EMPTY_ROW, NO_MODEL, ROW_COLUMNS, type Row } from './store/rows.ts';
import { isLive, type Slot } from './store/segment.ts';

type Slice = Extract<RecordOf<'pads'>, { type: 'slice' }>;

const SLICES_PER_READ = 64;

const encode = (bytes: Uint8Array): string => Buffer.from(bytes).toString('base64');
// Copied, since terms are read as wider numbers and must be aligned.
const decode = (base64: string): Uint8Array => new Uint8Array(Buffer.from(base64, 'base64'));

/**
 * An index's embedded slices, on their way to or from a backup. Restored ones only wait to be reused: the
 * indexer takes those whose text the pad has, so a slice that was stale at the backup does no harm.
 */
export class IndexArchive {
  readonly #ledger: Ledger;

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  async *slicesOf(uid: number): AsyncGenerator<Slice> {
    const slots = this.#ledger.pad(uid)?.cells.flatMap(({ slices }) => slices) ?? [];
    while (slots.length > 0) {
      for (const row of await this.#read(slots.splice(0, SLICES_PER_READ))) {
        const { key, cell, model, terms, signs, text, vectors } = row;
        yield {
          type: 'slice',
          format: FORMAT,
          key,
          cell,
          model,
          terms: encode(terms),
          signs: encode(signs),
          text: encode(text),
          vectors: encode(vectors),
        };
      }
    }
  }

  /** Drops what an interrupted restore left of a pad that it never committed. */
  forget(uid: number): void {
    this.#ledger.removePad(uid);
  }

  /** For a pad that is about to be committed. The slices of one cell come together. */
  async add(
    uid: number,
    { format, key, cell: id, model, terms, signs, text, vectors }: Slice,
  ): Promise<void> {
    if (format !== FORMAT) return;
    const ledger = this.#ledger;
    await ledger.makeRoom();
    const pad = ledger.pad(uid) ?? ledger.addPad(uid);
    let cell: IndexedCell | undefined = pad.cells.at(-1);
    if (cell?.id !== id) {
      cell = { pad, id, version: NOT_INDEXED, indexedVersion: NOT_INDEXED, slices: [] };
      pad.cells = [...pad.cells, cell];
    }
    const bytes = {
      terms: decode(terms),
      signs: decode(signs),
      text: decode(text),
      vectors: decode(vectors),
    };
    cell.slices = [...cell.slices, ledger.rows.add({ ...EMPTY_ROW, key, cell: id, model, ...bytes })];
    ledger.changed(pad);
  }

  async save(): Promise<void> {
    await this.#ledger.save();
  }

  async #read(slots: readonly Slot[]): Promise<Row[]> {
    const { rows } = this.#ledger;
    const embedded = slots.filter((slot) => isLive(slot) && slot.model !== NO_MODEL);
    try {
      return [...(await rows.reading(() => rows.read(ROW_COLUMNS, embedded))).values()];
    } catch (error) {
      if (!(error instanceof RowsLost)) throw error;
      return this.#read(slots);
    }
  }
}
