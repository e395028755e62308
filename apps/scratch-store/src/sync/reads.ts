import { MAX_SYNCED_BYTES, type OutputOf, SYNC, syncFailureOf, ToolError } from '@scratchwork/contracts';
import { bytesOf } from '../pads/content.ts';
import { padLimit } from '../pads/eviction.ts';
import { metadataOf } from '../pads/metadata.ts';
import type { Content, Pad, PadHead } from '../pads/model.ts';
import { metadataView } from '../pads/views.ts';
import { type PadCall, padTool } from '../tools/pad-tool.ts';
import { changedMeanwhile, syncedPadOf } from './results.ts';

const REPLY_CHARACTERS = 8 * 1024 ** 2;

const totalBytes = (contents: readonly Content[]): number =>
  contents.reduce((sum, content) => sum + bytesOf(content), 0);

/** What was displaced after a version, newest first, as far as it fits in a reply. */
async function earlierOf({ head }: Pad, since: number, { space }: PadCall): Promise<object> {
  const revisions = (await space.history.upTo(head.uid, head.version)).filter(
    ({ revision }) => revision > since,
  );
  let room = REPLY_CHARACTERS;
  const contents = revisions
    .flatMap((revision) => ('cell' in revision ? revision.cell.content : []))
    .filter((content) => {
      room -= bytesOf(content);
      return room >= 0;
    });
  return {
    texts: contents.map(await space.texts.getAll(contents)),
    metadata: revisions.flatMap((revision) =>
      'metadata' in revision ? metadataView(revision.metadata) : [],
    ),
  };
}

/** In the history that the caller knows, every version up to theirs was written by the time that they saw. */
async function divergesFrom(
  known: Pick<PadHead, 'version' | 'updatedAt'>,
  { head, cells }: Pad,
  { space }: PadCall,
): Promise<boolean> {
  if (head.version < known.version) return true;
  if (head.updatedAt === known.updatedAt) return false;
  const revisions = await space.history.upTo(head.uid, head.version);
  const everyCell = [...cells, ...revisions.flatMap((revision) => ('cell' in revision ? revision.cell : []))];
  return [
    ...revisions.map(({ revision, at }) => ({ version: revision, at })),
    ...everyCell.flatMap(({ writes = [] }) => writes),
  ].some(({ version, at }) => version <= known.version && at > known.updatedAt);
}

async function documentOf(pad: Pad, since: number | undefined, call: PadCall): Promise<string> {
  const contents = pad.cells.map(({ content }) => content);
  if (totalBytes(contents) > MAX_SYNCED_BYTES)
    throw new ToolError(
      'CAPACITY_LIMIT_REACHED',
      `The pad holds more than the ${MAX_SYNCED_BYTES} bytes that a note may have.`,
    );
  const textOf = await call.space.texts.getAll(contents);
  return JSON.stringify({
    metadata: metadataView(metadataOf(pad)),
    cells: pad.cells.map(({ id, language, content, validate, jsonSchema, tags, metadata }) => ({
      cell_id: id,
      language,
      content: textOf(content),
      validate,
      json_schema: jsonSchema,
      tags,
      metadata,
    })),
    earlier: since === undefined ? undefined : await earlierOf(pad, since, call),
  });
}

export const listPads = padTool(SYNC.listPads.operation, async (_input, call) => ({
  pads: (await call.store.heads({ state: 'any' })).map(syncedPadOf),
  limit: padLimit(call),
}));

export const readPads = padTool(SYNC.readPads.operation, async ({ pads }, call) => {
  const results: OutputOf<typeof SYNC.readPads.operation>['results'] = [];
  let characters = 0;
  for (const { uid, since, known } of pads) {
    if (characters > REPLY_CHARACTERS) break;
    try {
      const pad = await call.store.pad(uid);
      if (!pad) throw changedMeanwhile();
      const hasDiverged = known !== undefined && (await divergesFrom(known, pad, call));
      const document = await documentOf(pad, hasDiverged ? 0 : since, call);
      characters += document.length;
      results.push({ ...syncedPadOf(pad.head), document, hasDiverged });
    } catch (error) {
      results.push(syncFailureOf(error));
    }
  }
  return { results };
});
