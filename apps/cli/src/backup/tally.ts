import { quote, type RecordOf, type StoreName } from '@scratchwork/contracts';
import type { PartId } from './format.ts';

type AnyRecord = RecordOf<StoreName>;

/** The records that are counted, by type. */
const NOUNS = new Map<AnyRecord['type'], string>([
  ['pad', 'pad'],
  ['diagram', 'diagram'],
  ['workspaces', 'workspace'],
  ['shares', 'share link'],
  ['file', 'file'],
]);

/** Whether a record shows that its store is in use. A namespace outlives its pads. */
export function isData({ type }: AnyRecord): boolean {
  return !['namespace', 'adopted'].includes(type);
}

/** What an archive holds, and what it lacks, for the operator to read. */
export class Tally {
  readonly warnings: string[] = [];
  isEmpty = true;
  readonly #counts = new Map<string, number>();
  /** Writes the archive. If `parts` throws, the checksums are never written, so a restore refuses the partial file. */
  #isInKept = false;

  add({ owner }: PartId, record: AnyRecord): void {
    this.isEmpty &&= !isData(record);
    if (record.type === 'kept' || record.type === 'kept_end') this.#isInKept = record.type === 'kept';
    if (this.#isInKept) return;
    const type = record.type === 'scenes' || record.type === 'checkpoint' ? 'diagram' : record.type;
    this.#counts.set(type, (this.#counts.get(type) ?? 0) + 1);
    if (record.type !== 'skipped') return;
    const path = quote(Buffer.from(record.path, 'latin1').toString());
    this.warnings.push(`The archive lacks ${path} of the tenant ${owner}, since ${record.reason}.`);
  }

  get summary(): string {
    const counts = NOUNS.entries().map(([type, noun]) => {
      const count = this.#counts.get(type) ?? 0;
      return `${count} ${noun}${count === 1 ? '' : 's'}`;
    });
    return [...counts].join(', ');
  }
}
