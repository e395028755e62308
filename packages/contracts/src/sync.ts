import { z } from 'zod';
import { ERROR_CODES, type ErrorCode, ToolError } from './errors.ts';
import { defineOperation, type Operation, type ServiceName } from './operation.ts';
import type { Route } from './route.ts';

// What `scratchwork sync` asks of a server. Each request carries a batch, so that a folder costs few calls.

/** The most notes or images in one request. */
export const SYNC_BATCH = 200;
/** The most bytes of one note or image. */
export const MAX_SYNCED_BYTES = 24 * 1024 ** 2;

const batchOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).max(SYNC_BATCH);

/** The error of one item, which does not affect the rest of its batch. */
const Failure = z.object({
  error: z.object({ code: z.enum(ERROR_CODES), message: z.string() }),
});
const orFailure = <Item extends z.ZodType>(item: Item) => z.array(z.union([Failure, item]));

/** `uid` stays with a pad for life, and `version` rises with each change to its cells or metadata. */
const PadVersion = z.object({ uid: z.int(), version: z.int() });

const SyncedPad = PadVersion.extend({
  updatedAt: z.number(),
  id: z.string(),
  state: z.enum(['live', 'evicted', 'trash']),
  namespace: z.string(),
  title: z.string().optional(),
  path: z.string().optional(),
  /** Where the note has been, latest first, in the form in which links compare names. */
  formerPaths: z.array(z.string()).optional(),
});
export type SyncedPad = z.output<typeof SyncedPad>;

function syncRoute<Fields extends z.ZodRawShape, Output extends z.ZodType>(
  step: string,
  service: ServiceName,
  effect: Operation['effect'],
  fields: Fields,
  output: Output,
) {
  const input = z.strictObject({ workspace: z.string().optional(), ...fields });
  const name = `sync_${step.replaceAll('-', '_')}`;
  const operation = defineOperation({ name, service, effect, input, output });
  return { method: 'POST', path: `/api/sync/${step}`, operation, isComposed: true } satisfies Route;
}

export const SYNC = {
  /** Every pad of the space. `limit` is the most live ones that it may hold, or 0. */
  listPads: syncRoute(
    'list-pads',
    'scratch-store',
    'read',
    {},
    z.object({ pads: z.array(SyncedPad), limit: z.int() }),
  ),

  /**
   * Answers for as many of the first pads as fit in a reply. `document` is the JSON of the pad's `metadata` and
   * `cells`. With `since` it also has `earlier`, the texts and metadata that were displaced after that version.
   * `known` is the pad as the caller last saw it. `hasDiverged` says that the pad never was in that state, as
   * happens when it is restored from an older backup and then edited. `earlier` then covers its whole history.
   */
  readPads: syncRoute(
    'read-pads',
    'scratch-store',
    'read',
    {
      pads: batchOf(
        z.strictObject({
          uid: z.int(),
          since: z.int().optional(),
          known: z.strictObject({ version: z.int(), updatedAt: z.number() }).optional(),
        }),
      ),
    },
    z.object({ results: orFailure(SyncedPad.extend({ document: z.string(), hasDiverged: z.boolean() })) }),
  ),

  /**
   * Makes a pad, or with `pad` changes one that is still at that version, and brings it back if it was deleted or
   * evicted. It never evicts. `update` is the JSON of all `cells`, the changed `metadata` and the keys to `remove`.
   * It travels as text, so that a note that is nested too deep, or has a bad value, fails alone.
   */
  writePads: syncRoute(
    'write-pads',
    'scratch-store',
    'write',
    {
      writes: batchOf(
        z.strictObject({
          pad: PadVersion.optional(),
          path: z.string().min(1).max(4096),
          namespace: z.string().optional(),
          update: z.string().optional(),
        }),
      ),
    },
    z.object({ results: orFailure(SyncedPad) }),
  ),

  /** Moves to the trash those of the pads that are still at these versions. */
  trashPads: syncRoute(
    'trash-pads',
    'scratch-store',
    'write',
    { pads: batchOf(PadVersion) },
    z.object({ trashed: z.array(z.int()) }),
  ),

  /** The images in the space's folder. `stamp` changes when the file does. */
  listImages: syncRoute(
    'list-images',
    'kernel-runner',
    'read',
    {},
    z.object({ images: z.array(z.object({ path: z.string(), size: z.int(), stamp: z.string() })) }),
  ),

  readImages: syncRoute(
    'read-images',
    'kernel-runner',
    'read',
    { paths: batchOf(z.string()) },
    z.object({ results: orFailure(z.object({ base64: z.string(), revision: z.string() })) }),
  ),

  /** Adds an image, or replaces the one at `revision`. Without `base64`, it moves that one to the trash. */
  writeImages: syncRoute(
    'write-images',
    'kernel-runner',
    'write',
    {
      writes: batchOf(
        z.strictObject({ path: z.string(), revision: z.string().optional(), base64: z.string().optional() }),
      ),
    },
    z.object({
      results: orFailure(z.object({ revision: z.string().optional(), stamp: z.string().optional() })),
    }),
  ),
};

export type SyncRoute = (typeof SYNC)[keyof typeof SYNC];
export type SyncFailure = z.output<typeof Failure>;

/** Faults of the item itself. Any other, such as an outage, fails the whole batch. */
const ITEM_FAULTS: readonly ErrorCode[] = [
  'VALIDATION_ERROR',
  'INVALID_ID',
  'INVALID_PATH',
  'NOT_FOUND',
  'ALREADY_EXISTS',
  'CONFLICT',
  'CAPACITY_LIMIT_REACHED',
];

export function syncFailureOf(error: unknown): SyncFailure {
  if (!(error instanceof ToolError) || !ITEM_FAULTS.includes(error.code)) throw error;
  return { error: { code: error.code, message: error.message } };
}

export function isImagePath(path: string): boolean {
  return /\.(?:png|jpe?g|gif|webp|avif|svg|bmp)$/i.test(path);
}
