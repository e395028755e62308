import {
  eraseSpace,
  exportItem,
  findItem,
  type InputOf,
  type ItemName,
  importItem,
  listItems,
  listItemVersions,
  type Operation,
  type OutputOf,
  purgeTrash,
  type RecordOf,
  removeItem,
  restoreItem,
  type ServiceName,
  STORES,
  type StoreName,
} from '@scratchwork/contracts';
import { type Emit, readRecords, streamRecords } from './backup.ts';
import type { Logger } from './log.ts';
import { type CallContext, type Handler, implement } from './server.ts';
import { implementTransfer, type Transfer } from './transfer.ts';
import type { SpaceCaller } from './wire.ts';

type OnEachStore = (service: ServiceName) => Operation;
type Answer<O extends OnEachStore> = (
  input: InputOf<ReturnType<O>>,
  caller: CallContext,
) => Promise<OutputOf<ReturnType<O>>>;

/** One store's side of the item operations, whose contracts say what each must do. */
export interface ItemStore<Store extends StoreName> {
  list: Answer<typeof listItems>;
  find: Answer<typeof findItem>;
  versions: Answer<typeof listItemVersions>;
  restore: Answer<typeof restoreItem>;
  remove: Answer<typeof removeItem>;
  purge: Answer<typeof purgeTrash>;
  eraseSpace: Answer<typeof eraseSpace>;
  /** `revision` is taken before any record is, so that `remove` notices a change made while they are sent. */
  export(
    name: ItemName,
    caller: SpaceCaller,
  ): Promise<{ revision: string; send: (emit: Emit<Store>) => Promise<void> }>;
  /** `records` throws if the sender broke off, so nothing may be committed until it has ended. */
  import(
    name: ItemName,
    records: AsyncIterable<RecordOf<Store>>,
    caller: SpaceCaller,
  ): Promise<OutputOf<ReturnType<typeof importItem>>>;
}

/**
 * Marks the end of an item's records. Without it, a move would take half an item for the whole if the sender died
 * between two records.
 */
const END_OF_ITEM = 'end of item';

export function itemRoutes<Store extends StoreName>(
  store: Store,
  items: ItemStore<Store>,
  log: Logger,
): { handlers: Handler[]; transfers: Transfer[] } {
  const service = STORES[store];
  const exporting = implementTransfer(exportItem(service), async (name, caller) => {
    const { revision, send } = await items.export(name, caller);
    const body = streamRecords<RecordOf<Store> | typeof END_OF_ITEM>(
      (emit) => send(emit).then(() => emit(END_OF_ITEM)),
      log,
      'export_item',
    );
    return { result: { revision }, body };
  });
  const importing = implementTransfer(importItem(service), async (name, caller, body) => ({
    result: await items.import(
      name,
      readRecords(store, body, { lastLine: JSON.stringify(END_OF_ITEM) }),
      caller,
    ),
  }));
  return {
    handlers: [
      implement(listItems(service), items.list),
      implement(findItem(service), items.find),
      implement(listItemVersions(service), items.versions),
      implement(restoreItem(service), items.restore),
      implement(removeItem(service), items.remove),
      implement(purgeTrash(service), items.purge),
      implement(eraseSpace(service), items.eraseSpace),
    ],
    transfers: [exporting, importing],
  };
}
