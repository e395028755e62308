import { parseJson } from '@scratchwork/contracts';
import { changedCells } from '../pads/cells.ts';
import { bodyOf, bytesOf } from '../pads/content.ts';
import type { PadContents, PadDetails, PadHead, Reader, Revision, StoredCell } from '../pads/model.ts';
import { briefOf } from '../pads/revisions.ts';
import { type Kind, type Row, tombstone, weightOf } from './row.ts';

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
  return {
    pad,
    key: keyOf(pad, kind, name),
    kind,
    brief: extra.brief === undefined ? null : JSON.stringify(extra.brief),
    body: bodyOf(extra.cell?.content),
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
  const { written, removed } = changedCells(before?.cells ?? [], after.cells);
  for (const cell of written) rows.push(row(pad, 'cell', cell.id, cell, { brief: cell.tags, cell }));
  for (const id of removed) rows.push(tombstone({ pad, key: keyOf(pad, 'cell', id), kind: 'cell' }));
  return rows;
}

/** Adds each row's bytes, and those of its body, to the size of its pad. */
export function addSizes(sizes: Map<number, number>, rows: readonly Row[]): void {
  for (const each of rows) {
    const record = each.body === null ? undefined : decode<StoredCell | { cell: StoredCell }>(each.value);
    const bodyBytes = record ? bytesOf(('cell' in record ? record.cell : record).content) : 0;
    sizes.set(each.pad, (sizes.get(each.pad) ?? 0) + weightOf(each) + bodyBytes);
  }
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
