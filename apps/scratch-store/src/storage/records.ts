import { parseJson } from '@scratchwork/contracts';
import type { PadContents, PadDetails, PadHead, Reader, Revision, StoredCell } from '../pads/model.ts';
import { briefOf } from '../pads/revisions.ts';
import { type Kind, type Row, tombstone } from './row.ts';

// How pads become rows. With row.ts and bodies.ts, this is the stored format.

export function keyOf(pad: number, kind: Kind, name: string | number = ''): string {
  return `${pad}/${kind}/${name}`;
}

function row(
  pad: number,
  kind: Kind,
  name: string | number,
  value: unknown,
  extra: { brief?: unknown; cell?: StoredCell } = {},
): Row {
  const content = extra.cell?.content;
  return {
    pad,
    key: keyOf(pad, kind, name),
    kind,
    brief: extra.brief === undefined ? null : JSON.stringify(extra.brief),
    body: content && 'body' in content ? content.body : null,
    value: JSON.stringify(value),
  };
}

export function decode<Value>(json: string | null): Value {
  return parseJson(json ?? 'null') as Value;
}

export function headRow({ cellTags, ...stored }: PadHead): Row {
  return row(stored.uid, 'head', '', stored);
}

export function purgeRow(pad: number): Row {
  return tombstone({ pad, key: keyOf(pad, 'purge'), kind: 'purge' });
}

export function namespaceRow(namespace: string, exists: boolean): Row {
  const record = row(0, 'namespace', JSON.stringify(namespace), namespace);
  return exists ? record : tombstone(record);
}

export function revisionRow(pad: number, revision: Revision): Row {
  const cell = 'cell' in revision ? revision.cell : undefined;
  return row(pad, 'revision', revision.revision, revision, { brief: briefOf(revision), cell });
}

/** The rows that turn `before` into `after`. */
export function contentRows(pad: number, before: PadContents | undefined, after: PadContents): Row[] {
  const rows = before?.details === after.details ? [] : [row(pad, 'details', '', after.details)];
  for (const reader of after.readers)
    if (!before?.readers.includes(reader))
      rows.push(row(pad, 'reader', JSON.stringify(reader.writer), reader));
  const oldCells = before?.cells ?? [];
  // An append shares every earlier cell, and must not pay for them.
  let shared = 0;
  while (shared < oldCells.length && oldCells[shared] === after.cells[shared]) shared++;
  const unmatched = new Map(oldCells.slice(shared).map((cell) => [cell.id, cell]));
  for (const cell of after.cells.slice(shared)) {
    if (unmatched.get(cell.id) !== cell)
      rows.push(row(pad, 'cell', cell.id, cell, { brief: cell.tags, cell }));
    unmatched.delete(cell.id);
  }
  for (const id of unmatched.keys()) rows.push(tombstone({ pad, key: keyOf(pad, 'cell', id), kind: 'cell' }));
  return rows;
}

export function contentsFrom(rows: readonly Pick<Row, 'kind' | 'value'>[]): PadContents {
  const details = rows.find(({ kind }) => kind === 'details');
  const cells = rows.filter(({ kind }) => kind === 'cell').map(({ value }) => decode<StoredCell>(value));
  const readers = rows.filter(({ kind }) => kind === 'reader').map(({ value }) => decode<Reader>(value));
  if (!details) throw new Error('A pad has a head but no details.');
  return {
    details: decode<PadDetails>(details.value),
    cells: cells.sort((a, b) => a.position - b.position),
    readers,
  };
}
