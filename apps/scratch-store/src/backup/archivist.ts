import type { Settings } from '@scratchwork/contracts';
import type { Archivist } from '@scratchwork/service-kit';
import type { Tenants } from '../tenants.ts';
import { exportPads } from './export.ts';
import { importPads } from './import.ts';

export function padArchivist(tenants: Tenants, { enable_semantic_search }: Settings): Archivist<'pads'> {
  return {
    survey: () => tenants.survey(),
    export: (owner, emit) => exportPads(() => tenants.withDigest(owner), enable_semantic_search, emit),
    import: (owner, records) => importPads(() => tenants.withDigest(owner), enable_semantic_search, records),
  };
}
