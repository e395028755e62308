import {
  type JsonObject,
  readDataFile,
  SYNC,
  type SyncRoute,
  scratchDelete,
  scratchRead,
  scratchReplaceCell,
  type Tool,
  VIA,
  writeDataFile,
} from '@scratchwork/contracts';
import type { ComposedCall } from '../mcp/composed.ts';
import { listImages, readImages, writeImages } from './images.ts';

type Call = Pick<ComposedCall, 'services' | 'options'>;

interface Step {
  /** The tool that does the same, and that the connection must be offered. */
  tool: Tool;
  /** Without it, the route's service answers. */
  run?: (input: never, call: Call) => Promise<unknown>;
}

export const SYNC_STEPS: ReadonlyMap<SyncRoute, Step> = new Map<SyncRoute, Step>([
  [SYNC.listPads, { tool: scratchRead }],
  [SYNC.readPads, { tool: scratchRead }],
  [SYNC.writePads, { tool: scratchReplaceCell }],
  [SYNC.trashPads, { tool: scratchDelete }],
  [SYNC.listImages, { tool: readDataFile, run: listImages }],
  [SYNC.readImages, { tool: readDataFile, run: readImages }],
  [SYNC.writeImages, { tool: writeDataFile, run: writeImages }],
]);

/** Answers one request of a sync, in the space that it names. */
export async function answerSync(
  route: SyncRoute,
  { workspace, ...input }: JsonObject,
  { services, spaces, options }: Call & Pick<ComposedCall, 'spaces'>,
): Promise<unknown> {
  const right = route.operation.effect === 'read' ? 'read' : 'write';
  using visit = await spaces.enter({ ...options, via: VIA.sync }, workspace as string | undefined, right);
  const run = SYNC_STEPS.get(route)?.run;
  return await (run
    ? run(input as never, { services, options: visit.options })
    : services.call(route.operation, input, visit.options));
}
