export { type AdvertisedTool, advertise, inputSchemaOf, type PlainSchema } from './advertise.ts';
export { withExactNumbers } from './arguments/digits.ts';
export { type ArgumentPath, badArgument } from './arguments/mistake.ts';
export { didYouMean, nearest } from './arguments/nearest.ts';
export { parseArguments, parseInput } from './arguments/parse.ts';
export { type Author, agentsOf, authorOf, bylineOf, isPerson, VIA, viaOfClient, writerOf } from './author.ts';
export * from './backup/index.ts';
export { catalogue } from './catalogue.ts';
export * from './chat/index.ts';
export { bridgeLaunch, CLIENTS, type HttpServer, type Launch } from './clients.ts';
export { MAX_INPUT_BYTES, titleOfFile, WIDGET_URI } from './diagrams/inputs.ts';
export * from './diagrams/internal.ts';
export * from './diagrams/tools.ts';
export * from './errors.ts';
export { isExactNumber, mayLoseDigits, parseJson } from './exact-numbers.ts';
export * from './internal/embedding.ts';
export * from './internal/storage.ts';
export * from './internal/validation.ts';
export * from './internal/widget.ts';
export * from './items/index.ts';
export { isJsonObject, type JsonObject, MAX_DEPTH, nestsTooDeep } from './json.ts';
export * from './notebooks/index.ts';
export {
  type Caller,
  DEFAULT_IDENTITY,
  DEFAULT_TENANT,
  type InputOf,
  keepsDigits,
  type Operation,
  type OutputOf,
  type Progress,
  parseJsonFor,
  type Reply,
  type RequestOf,
  type SceneContext,
  SERVICES,
  type ServiceName,
  TOOLSETS,
  type Tool,
  type Toolset,
} from './operation.ts';
export * from './pads/check-draft.ts';
export {
  type Backlink,
  bareSchemaId,
  type Cell,
  type CellOutline,
  type Finding,
  findSchema,
  isSchemaReference,
  type Outline,
  type PadLink,
  type SchemaEntry,
  type SearchHit,
  schemaReferenceIn,
  type ValidationResult,
} from './pads/entities.ts';
export { type CellInput, MAX_LABEL_LENGTH } from './pads/inputs.ts';
export * from './pads/tools.ts';
export * from './patches/index.ts';
export * from './replies/index.ts';
export { IDEMPOTENCY_KEY, type Route } from './route.ts';
export * from './settings/index.ts';
export { BOOLEAN_WORDS, type Setting } from './settings/kinds.ts';
export * from './sync.ts';
export { CORE_TOOLS, inListOrder, isInToolsets, type ToolsetChoice, wholeToolsets } from './toolsets.ts';
export * from './workbench/index.ts';
export * from './workspaces/index.ts';
