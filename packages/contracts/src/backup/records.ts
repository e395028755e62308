import { z } from 'zod';
import { FreeObject } from '../json.ts';

// What an archive holds, whichever backend it came from. Changing any of this needs a new archive format.

const Base64 = z.string().regex(/^[A-Za-z0-9+/]*={0,2}$/);
const Uid = z.int().positive();
/** Epoch milliseconds. */
const Time = z.number();

const Author = z.object({ principal: z.string(), via: z.string().optional() });
const Write = z.object({ author: Author, writer: z.string().optional(), version: z.int(), at: Time });
const PadEvent = z.object({ at: Time, author: Author.optional() });
const PadVersion = PadEvent.extend({ version: z.int() });
const Marks = z.object({ all: z.int(), cells: z.record(z.string(), z.int()) });

const Details = z.object({
  summary: z.string().optional(),
  schemas: z.array(FreeObject).readonly(),
  other: FreeObject,
});

const listedMetadata = {
  namespace: z.string(),
  title: z.string().optional(),
  description: z.string().optional(),
  tags: z.array(z.string()).readonly(),
};

const Cell = z.object({
  id: z.string(),
  position: z.number(),
  version: z.int(),
  language: z.string(),
  text: z.string(),
  validate: z.boolean(),
  jsonSchema: z.union([FreeObject, z.string()]).optional(),
  tags: z.array(z.string()).optional(),
  metadata: FreeObject.optional(),
  writes: z.array(Write).readonly().optional(),
});

/** Cells and revisions belong to the pad before them. A slice has the vectors of a piece of any earlier pad. */
const PadRecord = z.discriminatedUnion('type', [
  z.object({ type: z.literal('namespace'), name: z.string() }),
  z.object({
    type: z.literal('pad'),
    head: z.object({
      uid: Uid,
      id: z.string(),
      version: z.int(),
      ...listedMetadata,
      cellTags: z.array(z.string()).readonly(),
      cellCount: z.int(),
      createdAt: Time,
      updatedAt: Time,
      accessedAt: Time,
      evictedAt: Time.optional(),
      trashed: PadEvent.extend({ bytes: z.number() }).optional(),
      arrived: PadEvent.optional(),
      namedAt: Time.optional(),
      path: z.string().optional(),
      links: z
        .array(z.object({ to: z.string(), isEmbed: z.literal(true).optional(), since: Time }))
        .readonly()
        .optional(),
      names: z
        .array(
          z.object({
            kind: z.enum(['file', 'title', 'id', 'permalink', 'alias']),
            name: z.string(),
            folder: z.string(),
            from: Time,
            until: Time.optional(),
          }),
        )
        .readonly()
        .optional(),
      lastOverwrite: PadVersion.optional(),
      author: Author.optional(),
      shifts: z
        .array(Write.extend({ from: z.int() }))
        .readonly()
        .optional(),
    }),
    details: Details,
    readers: z
      .array(z.object({ writer: z.string(), texts: Marks, places: Marks }))
      .readonly()
      .optional(),
  }),
  z.object({ type: z.literal('cell'), cell: Cell }),
  z.object({
    type: z.literal('revision'),
    revision: z.int(),
    change: z.enum(['replaced', 'edited', 'deleted', 'restored']),
    at: Time,
    author: Author.optional(),
    previous: PadVersion.optional(),
    index: z.int(),
    cell: Cell,
  }),
  z.object({
    type: z.literal('metadata_revision'),
    revision: z.int(),
    change: z.enum(['updated', 'restored']),
    at: Time,
    author: Author,
    previous: PadVersion.optional(),
    keys: z.array(z.string()).readonly(),
    metadata: z.object({ ...listedMetadata, details: Details }),
  }),
  z.object({
    type: z.literal('slice'),
    /** How slices are cut, named and packed. The text of a slice in any other format is embedded again. */
    format: z.string(),
    /** A digest of the slice's pad, cell and text. */
    key: z.number(),
    model: z.int(),
    /** Version 0.2.0 left it out. */
    dimensions: z.int().positive().optional(),
    vectors: Base64,
  }),
]);

/** A `data` column is in base64. */
const Row = z.record(z.string().regex(/^[A-Za-z]+$/), z.union([z.string(), z.number(), z.null()]));

/** The tables whose rows belong to one scene. */
export const SCENE_TABLES = [
  'scene_snapshots',
  'scene_versions',
  'scene_history',
  'assets',
  'checkpoints',
] as const;

const CheckpointRecord = z.discriminatedUnion('type', [
  /** A personal diagram, as its row of `scenes`. The rows that follow belong to it. */
  z.object({ type: z.literal('diagram'), row: Row }),
  z.object({ type: z.enum(SCENE_TABLES), row: Row }),
  /** A `checkpoint` is from an archive of format 1. It belongs to no diagram, and becomes one. */
  z.object({
    type: z.enum(['earlier_checkpoint', 'checkpoint']),
    id: z.string().regex(/^[\w-]{1,64}$/),
    data: z.string(),
    savedAt: Time,
  }),
]);

/** Each comes after the tables that it refers to. */
export const WORKSPACE_TABLES = [
  'people',
  'workspaces',
  'members',
  'teams',
  'collections',
  'team_members',
  'team_collections',
  'scenes',
  ...SCENE_TABLES,
  'shares',
  'activity',
] as const;

const WorkspaceRecord = z.discriminatedUnion('type', [
  /** Present if the default user's rows were handed to a principal already. */
  z.object({ type: z.literal('adopted') }),
  z.object({ type: z.enum(WORKSPACE_TABLES), row: Row }),
]);

/** One character for each byte, since a file's name need not be UTF-8. */
const Bytes = z
  .string()
  .refine((text) => text !== '' && !text.includes('\0') && !/[\u0100-\uffff]/.test(text));
const FilePath = Bytes.refine(
  (path) => path.split('/').every((name) => !['', '.', '..'].includes(name)),
  "a path leads out of its tenant's folder",
);

const Mode = z.int().min(0).max(0o777);

/** A file's content is in the `data` records between it and the next `end`. */
const FileRecord = z.discriminatedUnion('type', [
  /** Archives of format 1 have no `mode` here. */
  z.object({ type: z.literal('folder'), path: FilePath, mode: Mode.optional() }),
  z.object({ type: z.literal('link'), path: FilePath, target: Bytes }),
  z.object({
    type: z.literal('file'),
    path: FilePath,
    mode: Mode,
    modifiedAt: Time,
    author: Author.optional(),
  }),
  z.object({ type: z.literal('data'), base64: Base64 }),
  z.object({ type: z.literal('end') }),
  z.object({ type: z.literal('skipped'), path: FilePath, reason: z.string() }),
  /** Something deleted, or a file's earlier version. The records up to `kept_end` are its content, at the path `item`. */
  z.object({
    type: z.literal('kept'),
    state: z.enum(['trash', 'earlier']),
    /** Starts with the time at which it entered the trash, from which its age is counted. */
    version: z.string().regex(/^\d{1,15}-[0-9a-f]{8}$/),
    /** As tools spell it, and not as bytes. */
    path: z.string(),
    /** The time of the deletion, or of the write that made the version. */
    at: Time,
    author: Author.optional(),
    isFolder: z.boolean().optional(),
    /** The earlier versions that went into the trash with it. */
    versions: z.array(z.string()).optional(),
  }),
  z.object({ type: z.literal('kept_end') }),
  /** What `install_packages` was asked for, and the versions that it chose. */
  z.object({ type: z.literal('packages'), requirements: z.array(z.string()), pins: z.array(z.string()) }),
]);

export const RECORDS = {
  pads: PadRecord,
  checkpoints: CheckpointRecord,
  workspaces: WorkspaceRecord,
  notebooks: FileRecord,
};

export type StoreName = keyof typeof RECORDS;
export type RecordOf<Store extends StoreName> = z.output<(typeof RECORDS)[Store]>;
