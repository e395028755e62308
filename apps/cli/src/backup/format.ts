import { STORES, type StoreName } from '@scratchwork/contracts';

// docs/internals/storage.md describes the archive.

export const FORMAT = 2;
/** The first entry and the last. */
export const [MANIFEST, CHECKSUMS] = ['manifest.json', 'checksums.json'];
export const STORE_NAMES = Object.keys(STORES) as StoreName[];

export interface Manifest {
  format: number;
  version: string;
  createdAt: string;
  /** Who inherited the default tenant's data. Without one, auth had never been on. */
  heir?: string;
}

/** One owner's records in one store. */
export interface PartId {
  store: StoreName;
  owner: string;
}

export const nameOf = ({ store, owner }: PartId): string => `${store}/${owner}.jsonl.gz`;

/** A tar entry states its size first, so a part of unknown size goes in as numbered pieces. */
export function pieceName(part: PartId, number: number): string {
  return `${nameOf(part)}.${String(number).padStart(6, '0')}`;
}

export function partOfPiece(name: string): PartId | undefined {
  const [, folder, owner] = /^(\w+)\/([0-9a-f]{32})\.jsonl\.gz\.\d{6,}$/.exec(name) ?? [];
  const store = STORE_NAMES.find((one) => one === folder);
  return store && owner ? { store, owner } : undefined;
}
